"""The sessions that are one job: fetching, importing and removing a curriculum."""

from examloom_contracts.base import now
from examloom_contracts.brief import Classroom
from examloom_contracts.errors import Problem, Refusal
from examloom_contracts.fetch import (
    CACHE_DAYS,
    CacheMetadata,
    FetchCurriculum,
    FetchResult,
    ImportCurriculum,
    RemoveCurriculum,
    summed_up,
)
from examloom_contracts.jobs import ErrandDone
from examloom_curricula import builtin
from examloom_fetcher import registry, revision
from examloom_fetcher.classes import classrooms, file_stem
from examloom_fetcher.enrichment import enrich
from examloom_fetcher.refresh import Refreshed, Refresher
from examloom_fetcher.report import Report
from examloom_fetcher.settings import FetchSettings
from examloom_fetcher.store import Held, Store, class_id
from examloom_fetcher.validation import completeness
from examloom_fetcher.yaml_file import LARGEST_FILE, read_curriculum
from examloom_runtime.model.client import ModelClient
from examloom_school.resolve import resolve_classroom, resolve_language


async def fetch(job: FetchCurriculum, store: Store, model: ModelClient | None = None) -> ErrandDone:
    wanted = classrooms(job)
    resolve_language(job.prefer_language, wanted[0])
    refresher, report = Refresher(job, store, model, patient=True), Report(store, job)
    results = []
    for classroom in wanted:
        done = await refresher.refresh(classroom)
        results.append(await _installed(done, report) or await report.of(done))
    return _done(results, report)


async def _installed(done: Refreshed, report: Report) -> FetchResult | None:
    """Where the official text is installed with Examloom, there is nothing to download."""
    if done.held or not done.failure or done.failure.code != "no_address":
        return None
    if registry.publisher(done.classroom, FetchSettings().registry).strategy != "built_in":
        return None
    if curriculum := builtin.find(done.classroom):
        source, stem = curriculum.curriculum_metadata.source, file_stem(done.classroom)
        return await report.usable(enrich(curriculum, done.classroom), stem, source, "built_in", done.seconds)
    return None


def _done(results: list[FetchResult], report: Report) -> ErrandDone:
    failed = next((result for result in results if result.status == "failed"), None)
    error = failed and Problem(
        code=failed.error_code or "", message=failed.error_message or "", bad_request=False
    )
    found = sum(result.metadata.learning_objectives_count for result in results if result.metadata)
    return ErrandDone(
        summary=f"{found} objectives",
        result=summed_up([result.model_dump(mode="json", exclude_none=True) for result in results]),
        workspace_files=report.files,
        warnings=tuple(dict.fromkeys(warning for result in results for warning in result.warnings)),
        error=error,
    )


async def take_in(job: ImportCurriculum, store: Store) -> ErrandDone:
    if job.file.file and job.file.file.size > LARGEST_FILE:
        raise Refusal("file_too_large", f"{job.file.name} is too large for one grade's curriculum.")
    body = await store.context.files.content(job.file)
    curriculum, classroom = await store.context.compute(read_curriculum, body, job.file.name)
    async with store.turn(classroom, own=True):
        held = await store.find(classroom)
        # An edit stays tied to its source, so that a refresh can merge; an import stands alone.
        base = held if held and held.fetched and job.edited else None
        if base and base.fetched:
            curriculum = revision.reworded_as_summary(curriculum, await store.load(base.fetched))
        before = await store.load(held.curriculum) if held else None
        cache = base.cache if base else _own_cache(classroom, job.file.name)
        kept = Held(
            classroom=classroom,
            own=True,
            curriculum=await store.save(curriculum, own=True),
            fetched=base.fetched if base else None,
            previous=held.curriculum if held else None,
            origin=curriculum.curriculum_metadata.origin,
            source=curriculum.curriculum_metadata.source,
            objectives=sum(1 for _ in curriculum.objectives()),
            cache=cache.model_copy(update={"completeness": completeness(curriculum)}),
        )
        await store.put(kept)
    changes = await store.context.compute(revision.changes, before, curriculum) if before else None
    report = Report(store, FetchCurriculum())
    result = await report.of(
        Refreshed(classroom, kept, "current" if job.edited else "fetched", changes=changes)
    )
    if job.edited:
        del report.files[f"{file_stem(classroom)}.yaml"]
    return _done([result], report)


def _own_cache(classroom: Classroom, name: str) -> CacheMetadata:
    return CacheMetadata(
        cache_id=class_id(classroom),
        created=now(),
        last_validated=now(),
        expires=None,
        cache_duration_days=CACHE_DAYS,
        source_url=name.rpartition("/")[2],
        extraction_method="import",
        completeness=0,
    )


async def remove(job: RemoveCurriculum, store: Store) -> ErrandDone:
    classroom = resolve_classroom(job)
    async with store.turn(classroom, own=True):
        if await store.get(classroom, own=True) is None:
            message = "You have no curriculum of your own for this class. See `examloom curriculum list`."
            raise Refusal("no_curriculum", message)
        await store.forget(classroom)
    return ErrandDone(summary="removed", result={"removed": f"{file_stem(classroom)}.yaml"})
