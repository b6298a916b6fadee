"""The curriculum for a test: stored, else built in, else fetched, else a general outline.

Every session passes through here, so the modules that fetch are imported only when they are needed.
"""

from dataclasses import dataclass, field

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum, CurriculumMetadata, LearningObjective
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import Attempt, FetchCurriculum
from examloom_contracts.files import FileRef
from examloom_contracts.jobs import CurriculumProvided
from examloom_curricula import builtin
from examloom_curricula.standards import catalogue
from examloom_fetcher.outline_concepts import stands_in
from examloom_fetcher.revision import with_objectives
from examloom_fetcher.standards.edition import official_texts
from examloom_fetcher.store import Held, Store
from examloom_runtime.model.client import ModelClient
from examloom_school.countries import country_of


@dataclass(frozen=True)
class _Fetched:
    held: Held | None
    failure: Attempt | None = None
    warnings: tuple[str, ...] = ()
    files: dict[str, FileRef] = field(default_factory=dict)


async def provide(classroom: Classroom, store: Store, model: ModelClient | None = None) -> CurriculumProvided:
    held = await store.find(classroom)
    outline = None if held else builtin.find(classroom)
    fetched = _Fetched(held)
    covered = held.state == "current" if held else outline is not None and not stands_in(outline)
    if not covered:
        fetched = await _fetch(classroom, store, model)
    if held := fetched.held:
        await store.use(held, count=True)
        return CurriculumProvided(
            summary=f"{held.source} (stored)",
            curriculum=held.curriculum,
            warnings=fetched.warnings,
            workspace_files=fetched.files,
        )
    outline = outline or builtin.general(classroom)
    if outline is None and model:
        empty = await store.context.files.save("curriculum.json", _empty(classroom))
        return CurriculumProvided(
            summary="No curriculum is known", curriculum=empty, warnings=fetched.warnings
        )
    if outline is None:
        assert fetched.failure is not None
        raise _no_curriculum(classroom, fetched.failure)
    return CurriculumProvided(
        summary=f"{outline.curriculum_metadata.source} (built in)",
        curriculum=await store.context.files.save(
            "curriculum.json", await with_imported_wording(outline, store)
        ),
        warnings=fetched.warnings,
    )


async def with_imported_wording(outline: Curriculum, store: Store) -> Curriculum:
    """Common Core and NGSS are built in as summaries, until `examloom standards` brings their text."""
    metadata = outline.curriculum_metadata
    is_national = metadata.country == "USA" and metadata.origin == "official"
    texts = (await official_texts(store.context)).texts if is_national else {}

    def reworded(objective: LearningObjective) -> LearningObjective:
        known = catalogue.find(objective.id)
        text = texts.get(known.code) if known else None
        return objective.model_copy(update={"text_en": text, "wording": "official"}) if text else objective

    return with_objectives(outline, reworded) if texts else outline


async def _fetch(classroom: Classroom, store: Store, model: ModelClient | None) -> _Fetched:
    from examloom_fetcher.refresh import Refresher

    job = FetchCurriculum()
    done = await Refresher(job, store, model, patient=False).refresh(classroom)
    if failure := done.failure:
        if done.held:
            return _Fetched(done.held, failure, (done.stale_warning,))
        warning = f"The official curriculum could not be fetched. {failure.last_error}"
        return _Fetched(None, failure, (warning,) if failure.attempts else ())

    from examloom_fetcher.report import Report

    report = Report(store, job)
    await report.of(done)
    return _Fetched(done.held, files=report.files)


def _empty(classroom: Classroom) -> Curriculum:
    """A model can write on the topic as it was typed; the researcher then warns that nothing confirms it."""
    from examloom_fetcher.assembly import class_fields

    language = country_of(classroom).language
    metadata = CurriculumMetadata(**class_fields(classroom), source="", language=language, origin="general")
    return Curriculum(curriculum_metadata=metadata, topics=())


def _no_curriculum(classroom: Classroom, failure: Attempt) -> Refusal:
    return Refusal(
        "no_curriculum",
        f"There is no curriculum for {classroom.subject}, grade {classroom.grade}, in {classroom.region}. "
        f"{failure.last_error}",
        ("examloom curriculum fetch --source URL_OR_FILE", "examloom curriculum template", "examloom topics"),
        bad_request=failure.code not in ("unreachable", "server_error"),
    )
