"""Gets and reads the documents of one fetch job, once for all its grades."""

import asyncio
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from examloom_contracts.base import Language
from examloom_contracts.brief import Classroom
from examloom_contracts.fetch import Delivery, FetchCurriculum, Validators
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers.process import Order, read_apart
from examloom_fetcher.readers.reading import Reading
from examloom_fetcher.settings import FetchSettings
from examloom_fetcher.web.guard import check_offline, web_address
from examloom_runtime.model.client import ModelClient
from examloom_runtime.service import Context

_READERS_AT_ONCE = 2
_LEFT_TO_A_MODEL = ("no_objectives", "unknown_format")
_reading_places: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


@dataclass(frozen=True)
class Got:
    reading: Reading | None
    """None where the source confirmed the stored copy."""
    validators: Validators


class Sources:
    def __init__(
        self, job: FetchCurriculum, context: Context, model: ModelClient | None, *, patient: bool
    ) -> None:
        self.settings = FetchSettings()
        self._job, self._context, self._model, self._patient = job, context, model, patient
        self._got: dict[str, Got | SourceFailure] = {}

    async def get(self, source: str, classroom: Classroom, known: Validators, language: Language) -> Got:
        if source not in self._got:
            try:
                if self._job.delivery:
                    self._got[source] = await self._delivered(self._job.delivery, source, language)
                else:
                    return await self._downloaded(source, classroom, known, language)
            except SourceFailure as failure:
                if failure.problem.code == "not_listed":
                    raise
                self._got[source] = failure
        got = self._got[source]
        if isinstance(got, SourceFailure):
            raise got
        return got

    async def _delivered(self, delivery: Delivery, source: str, language: Language) -> Got:
        if failure := delivery.failure:
            raise SourceFailure(failure.code, failure.last_error, url=failure.url, attempts=failure.attempts)
        if delivery.unchanged:
            return Got(None, delivery.validators)
        bodies = []
        for document in delivery.documents:
            bodies.append(await self._context.files.content(document))
            if sum(map(len, bodies)) > self.settings.max_bytes:
                message = (
                    f"The document is over {self.settings.max_megabytes:g} MB. Use only the pages you need."
                )
                raise SourceFailure("too_large", message)
        return Got(await self._read(bodies, source, language), delivery.validators)

    async def _downloaded(self, url: str, classroom: Classroom, known: Validators, language: Language) -> Got:
        offline = self._context.settings.offline
        check_offline(web_address(url), offline=offline)

        from examloom_fetcher.web.client import Downloader
        from examloom_fetcher.web.gather import gather

        downloader = Downloader(offline=offline, settings=self.settings, reconnect=self._patient)
        gathered = await gather(downloader, url, classroom, known)
        if gathered.unchanged:
            return Got(None, gathered.validators)
        got = Got(await self._read(list(gathered.bodies), url, language), gathered.validators)
        if gathered.for_every_grade:
            self._got[url] = got
        return got

    async def _read(self, bodies: list[bytes], name: str, language: Language) -> Reading:
        method = self._job.extraction_method
        if self._model is None or method != "ai":
            try:
                return await self._read_by_rules(bodies, name, language)
            except SourceFailure as failure:
                if self._model is None or method != "auto" or failure.problem.code not in _LEFT_TO_A_MODEL:
                    raise
        from examloom_fetcher.readers.by_model import read_by_model

        return await read_by_model(bodies, self._model)

    async def _read_by_rules(self, bodies: list[bytes], name: str, language: Language) -> Reading:
        order = Order(
            name=name,
            language=language,
            method=self._job.extraction_method,
            seconds=self.settings.reading_seconds,
            megabytes=self.settings.reading_megabytes,
            sizes=tuple(map(len, bodies)),
        )
        places = _reading_places.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(_READERS_AT_ONCE))
        async with places:
            return await read_apart(b"".join(bodies), order)
