"""The curriculum for a test: stored, else built in, else fetched, else a general outline.

Every session passes through here, so the modules that fetch are imported only when they are needed.
"""

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum, LearningObjective
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import Attempt, FetchCurriculum
from examloom_contracts.files import FileRef
from examloom_contracts.jobs import CurriculumProvided
from examloom_curricula import builtin
from examloom_curricula.standards import catalogue
from examloom_fetcher.revision import with_objectives
from examloom_fetcher.standards.edition import official_texts
from examloom_fetcher.store import Held, Store


async def provide(classroom: Classroom, store: Store) -> CurriculumProvided:
    held = await store.find(classroom)
    outline = None if held else builtin.find(classroom)
    if outline:
        return await _given(await with_imported_wording(outline, store), store, "built in")
    files: dict[str, FileRef] = {}
    warnings: tuple[str, ...] = ()
    if held is None or held.state == "outdated":
        held, failure, warnings, files = await _refreshed(classroom, store)
        if held is None:
            assert failure is not None
            return await _general(classroom, failure, store)
    await store.use(held, count=True)
    summary = f"{held.source} (stored)"
    return CurriculumProvided(
        summary=summary, curriculum=held.curriculum, warnings=warnings, workspace_files=files
    )


async def with_imported_wording(outline: Curriculum, store: Store) -> Curriculum:
    """Common Core and NGSS are built in as summaries, until `standards sync` or `import` brings their text."""
    if outline.curriculum_metadata.country != "USA" or not (
        texts := (await official_texts(store.context)).texts
    ):
        return outline

    def reworded(objective: LearningObjective) -> LearningObjective:
        known = catalogue.find(objective.id)
        text = texts.get(known.code) if known else None
        return objective.model_copy(update={"text_en": text, "wording": "official"}) if text else objective

    return with_objectives(outline, reworded)


async def _refreshed(
    classroom: Classroom, store: Store
) -> tuple[Held | None, Attempt | None, tuple[str, ...], dict[str, FileRef]]:
    from examloom_fetcher.refresh import Refresher

    job = FetchCurriculum()
    done = await Refresher(job, store, patient=False).refresh(classroom)
    if done.held is None:
        return None, done.failure, (), {}

    from examloom_fetcher.report import Report, stale_warning

    if done.failure:
        return done.held, done.failure, (stale_warning(done),), {}
    report = Report(store, job)
    await report.of(done)
    return done.held, None, (), report.files


async def _general(classroom: Classroom, failure: Attempt, store: Store) -> CurriculumProvided:
    outline = builtin.general(classroom)
    if outline is None:
        message = (
            f"There is no curriculum for {classroom.subject}, grade {classroom.grade}, in {classroom.region}."
        )
        raise Refusal(
            "no_curriculum",
            f"{message} {failure.last_error}",
            (
                "examloom curriculum fetch --source URL_OR_FILE",
                "examloom curriculum template",
                "examloom topics",
            ),
            bad_request=failure.code
            in ("no_address", "offline", "home_page", "not_found", "grade_not_covered"),
        )
    tried = (
        [f"The official curriculum could not be fetched. {failure.last_error}"] if failure.attempts else []
    )
    return await _given(outline, store, "general outline", *tried)


async def _given(curriculum: Curriculum, store: Store, how: str, *warnings: str) -> CurriculumProvided:
    metadata = curriculum.curriculum_metadata
    return CurriculumProvided(
        summary=f"{metadata.source} ({how})",
        curriculum=await store.context.files.save("curriculum.json", curriculum),
        warnings=warnings,
    )
