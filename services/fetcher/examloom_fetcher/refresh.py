"""Brings one class's stored curriculum up to date, or says why it could not."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal

from examloom_contracts.base import Language, now
from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.fetch import CACHE_DAYS, Attempt, CacheMetadata, Change, FetchCurriculum, Validators
from examloom_curricula import builtin
from examloom_fetcher import registry, revision
from examloom_fetcher.assembly import assemble
from examloom_fetcher.enrichment import enrich
from examloom_fetcher.failure import SourceFailure, without_credentials
from examloom_fetcher.outline_concepts import stands_in, with_outline_concepts
from examloom_fetcher.readers.reading import Reading
from examloom_fetcher.sources import Got, Sources
from examloom_fetcher.store import Held, Store, class_id
from examloom_fetcher.validation import completeness
from examloom_runtime import metrics
from examloom_runtime.model.client import ModelClient
from examloom_school.countries import country_of
from examloom_school.resolve import resolve_language

NETWORK_CODES = frozenset({"offline", "unreachable", "server_error", "too_slow"})


@dataclass(frozen=True)
class Refreshed:
    classroom: Classroom
    held: Held | None
    """What is stored now, whether or not the fetch worked."""
    how: Literal["fetched", "current", "revalidated", "stale", "failed"]
    failure: Attempt | None = None
    changes: tuple[Change, ...] | None = None
    seconds: float = 0
    warnings: Sequence[str] = ()

    @property
    def stale_warning(self) -> str:
        assert self.held is not None
        assert self.failure is not None
        since, why = self.held.cache.last_validated, self.failure.last_error
        return f"The stored curriculum of {since:%Y-%m-%d} is used, as it could not be refreshed. {why}"


class Refresher:
    """Without `patient`, as when a teacher waits for a test, a source that just failed is left alone."""

    def __init__(
        self, job: FetchCurriculum, store: Store, model: ModelClient | None, *, patient: bool
    ) -> None:
        self._job, self._store, self._model, self._patient = job, store, model, patient
        self._sources = Sources(job, store.context, model, patient=patient)

    async def refresh(self, classroom: Classroom) -> Refreshed:
        started, asked = time.monotonic(), now()
        own = self._has_own_wishes() or await self._store.get(classroom, own=True) is not None
        async with self._store.turn(classroom, own=own):
            held = await self._store.find(classroom) if own else await self._store.get(classroom, own=False)
            just_done = held is not None and held.cache.last_validated > asked
            if held and self._is_same_source(held) and (just_done or self._is_current(held)):
                done = Refreshed(classroom, await self._with_duration(held), "current")
            else:
                done = await self._fetch(classroom, held, own=own)
                source = "own" if self._job.source or self._job.delivery else classroom.region
                metrics.FETCHES.labels(source, done.failure.code if done.failure else done.how).inc()
        return replace(done, seconds=time.monotonic() - started)

    def _has_own_wishes(self) -> bool:
        """Anything that could make the result differ from what another owner would get."""
        job = self._job
        if job.source or job.delivery or job.prefer_language or job.extraction_method != "auto":
            return True
        if job.additions and self._model:
            return True
        return job.cache_duration not in (None, CACHE_DAYS) or not job.create_backup

    def _is_same_source(self, held: Held) -> bool:
        job = self._job
        if job.delivery and (job.delivery.documents or job.delivery.unchanged):
            return False
        return job.source is None or without_credentials(job.source) == held.address

    def _is_current(self, held: Held) -> bool:
        if self._job.reads_anew:
            return False
        return not held.cache.is_outdated(self._job.cache_duration)

    async def _with_duration(self, held: Held) -> Held:
        days = self._job.cache_duration
        if days is None or days == held.cache.cache_duration_days or not (held.own and held.cache.expires):
            return held
        update = {"cache_duration_days": days, "expires": held.cache.last_validated + timedelta(days)}
        held = held.model_copy(update={"cache": held.cache.model_copy(update=update)})
        await self._store.put(held)
        return held

    async def _fetch(self, classroom: Classroom, held: Held | None, *, own: bool) -> Refreshed:
        publisher = registry.publisher(classroom, self._sources.settings.registry)
        source = self._source(classroom, held, publisher)
        host = (source or "").partition("://")[2].partition("/")[0]
        failure = None
        if not self._patient:
            failure = await self._store.recent_failure(host or "-", own=own)
            failure = failure or await self._store.recent_failure(class_id(classroom), own=own)
            if failure and source and failure.url:
                # The host's failure may have been met at another class's address.
                told = failure.last_error.replace(failure.url, without_credentials(source))
                failure = failure.model_copy(update={"url": without_credentials(source), "last_error": told})
        if failure is None:
            try:
                return await self._read(source, classroom, held, publisher, own=own)
            except SourceFailure as error:
                failure = error.attempt(source or "")
            if failure.attempts and not self._job.source and not self._job.delivery:
                name = host if failure.code == "unreachable" else class_id(classroom)
                await self._store.note_failure(name, failure, own=own)
        same = held is not None and self._is_same_source(held)
        stale = same and failure.code in (*NETWORK_CODES, "no_address")
        return Refreshed(classroom, held, "stale" if stale else "failed", failure)

    def _source(self, classroom: Classroom, held: Held | None, publisher: registry.Publisher) -> str | None:
        job = self._job
        if job.source:
            return job.source.strip()
        if job.delivery:
            return job.delivery.documents[0].name if job.delivery.documents else "upload"
        if held and held.own and held.fetched:
            return held.address
        return publisher.address(classroom)

    async def _read(
        self,
        source: str | None,
        classroom: Classroom,
        held: Held | None,
        publisher: registry.Publisher,
        *,
        own: bool,
    ) -> Refreshed:
        if self._job.extraction_method == "ai" and not self._model:
            message = (
                "No language model is configured for reading curricula. Set EXAMLOOM_MODEL, or use 'auto'."
            )
            raise SourceFailure("no_model", message, attempts=0)
        if source is None:
            raise SourceFailure("no_address", _no_address(classroom, publisher), attempts=0)
        cited = without_credentials(source)
        same = held if held and held.fetched and held.address == cited else None
        known = same.cache.validators if same and not self._job.reads_anew else Validators()
        got = await self._sources.get(source, classroom, known, self._language(classroom))
        if got.reading is not None:
            fresh = await self._store.context.compute(self._build, got.reading, classroom, cited, publisher)
            fresh, warnings = await self._with_additions(fresh, classroom)
            return replace(await self._keep(fresh, got, cited, classroom, held, own=own), warnings=warnings)
        if same is None:
            raise SourceFailure("empty", "The source sent no document. Fetch it again with --force-refresh.")
        confirmed = same.model_copy(
            update={"own": own, "cache": same.cache.model_copy(update=self._dates(same))}
        )
        await self._store.put(confirmed)
        return Refreshed(classroom, confirmed, "revalidated", changes=())

    async def _with_additions(self, fresh: Curriculum, classroom: Classroom) -> tuple[Curriculum, list[str]]:
        if not (self._model and self._job.additions):
            return fresh, []
        from examloom_fetcher.additions import Additions

        additions = Additions(fresh, self._model)
        return await additions.add(self._job, self._language(classroom)), additions.warnings

    def _language(self, classroom: Classroom) -> Language:
        if self._job.prefer_language:
            return resolve_language(self._job.prefer_language, classroom)[0]
        return country_of(classroom).language

    def _build(
        self, reading: Reading, classroom: Classroom, source: str, publisher: registry.Publisher
    ) -> Curriculum:
        if source == publisher.address(classroom):
            warnings = (*reading.warnings, *filter(None, [publisher.terms]))
            reading = reading.model_copy(
                update={"credit": publisher.credit or reading.credit, "warnings": warnings}
            )
        language = reading.language or self._language(classroom)
        curriculum = assemble(reading, classroom, source, language, now().date())
        outline = builtin.find(classroom)
        if outline and not stands_in(outline):
            curriculum = with_outline_concepts(curriculum, outline)
        return enrich(curriculum, classroom)

    def _dates(self, held: Held | None) -> dict[str, object]:
        days = self._job.cache_duration
        if days is None:
            days = held.cache.cache_duration_days if held else CACHE_DAYS
        return {"last_validated": now(), "expires": now() + timedelta(days), "cache_duration_days": days}

    async def _keep(
        self, fresh: Curriculum, got: Got, source: str, classroom: Classroom, held: Held | None, *, own: bool
    ) -> Refreshed:
        assert got.reading is not None
        store, merged, changes = self._store, fresh, None
        if held:
            before = await store.load(held.curriculum)
            if held.curriculum != held.fetched:
                base = await store.load(held.fetched) if held.fetched else None
                merged = await store.context.compute(revision.with_edits, fresh, base, before)
            changes = await store.context.compute(revision.changes, before, merged)
        fetched = await store.save(fresh, own=own)
        cache = {
            "cache_id": class_id(classroom),
            "created": held.cache.created if held else now(),
            "source_url": source,
            "extraction_method": got.reading.method,
            "completeness": completeness(merged),
            "validators": got.validators,
        }
        kept = Held(
            classroom=classroom,
            own=own,
            curriculum=fetched if merged is fresh else await store.save(merged, own=own),
            fetched=fetched,
            previous=held.curriculum if held and self._job.create_backup else None,
            origin=merged.curriculum_metadata.origin,
            source=merged.curriculum_metadata.source,
            objectives=sum(1 for _ in merged.objectives()),
            doubtful=got.reading.doubtful,
            cache=CacheMetadata.model_validate(cache | self._dates(held)),
        )
        await store.put(kept)
        return Refreshed(classroom, kept, "fetched", changes=changes)


def _no_address(classroom: Classroom, publisher: registry.Publisher) -> str:
    return (
        f"No direct address is known for {classroom.subject}, grade {classroom.grade}, in "
        f"{classroom.region}. "
        f"Find the document at {publisher.portal} and run `examloom curriculum fetch` with "
        "--source URL_OR_FILE. "
        f"{publisher.terms}"
    ).strip()
