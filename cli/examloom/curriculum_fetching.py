"""Fetches from a source that the user named.

The fetcher may not open files or private addresses, since anyone on the bus could name those. What the user
types is therefore got here, with the user's own rights, and uploaded.
"""

import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from examloom.client import Client
from examloom_contracts.brief import Classroom
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import (
    CurriculaQuery,
    CurriculumList,
    Delivery,
    FetchCurriculum,
    StoredCurriculum,
    Validators,
    summed_up,
)
from examloom_contracts.files import Upload
from examloom_contracts.jobs import Job
from examloom_fetcher.classes import classrooms
from examloom_fetcher.failure import SourceFailure, without_credentials
from examloom_fetcher.settings import FetchSettings


async def fetch_curriculum(client: Client, job: FetchCurriculum, source: str | None = None) -> dict[str, Any]:
    """The `fetch_result`, with absolute paths."""
    wanted = classrooms(job)
    source = (source or "").strip()
    if source.lower().startswith("www."):
        source = f"https://{source}"
    if source.lower().startswith(("http://", "https://")):
        results = await _from_address(client, job, source, wanted)
    else:
        if source:
            path = unquote(urlsplit(source).path) if source.startswith("file://") else source
            job = job.model_copy(update={"delivery": Delivery(documents=(await client.upload(Path(path)),))})
        results = await results_of(client, job)
    return summed_up(results)


async def results_of(client: Client, job: Job) -> list[dict[str, Any]]:
    outcome = await client.run(job)
    if outcome.error and not outcome.result:
        raise Refusal.of(outcome.error)
    results: list[dict[str, Any]] = outcome.result.get("results", [outcome.result])
    told = {warning for result in results for warning in result["warnings"]}
    results[0]["warnings"] += [warning for warning in outcome.warnings if warning not in told]
    for holder in [*results, *(option for one in results for option in one.get("fallback_options", ()))]:
        for key in holder.keys() & {"curriculum_file", "validation_report", "backup_path", "template"}:
            holder[key] = str(client.workspace.path(holder[key]))
    return results


async def _from_address(
    client: Client, job: FetchCurriculum, url: str, wanted: list[Classroom]
) -> list[dict[str, Any]]:
    cited = without_credentials(url)
    listed = await client.query(CurriculaQuery(), CurriculumList)
    stored = {one.classroom: one for one in listed.curricula if one.cache.source_url == cited}
    results, for_all = [], None
    for classroom in wanted:
        held = stored.get(classroom)
        delivery = None
        if _needs_download(job, held):
            known = held.cache.validators if held and not job.reads_anew else Validators()
            delivery, serves_all = (
                (for_all, True) if for_all else await _download(client, url, classroom, known)
            )
            for_all = delivery if serves_all else None
        update = {"grade": classroom.grade, "grades": (), "source": cited, "delivery": delivery}
        results += await results_of(client, job.model_copy(update=update))
    return results


def _needs_download(job: FetchCurriculum, held: StoredCurriculum | None) -> bool:
    return held is None or job.reads_anew or held.cache.is_outdated(job.cache_duration)


async def _download(
    client: Client, url: str, classroom: Classroom, known: Validators
) -> tuple[Delivery, bool]:
    """What the address gave, and whether it would give the same for another grade."""
    from examloom_fetcher.web.client import Downloader
    from examloom_fetcher.web.gather import gather
    from examloom_fetcher.web.guard import web_address

    settings = FetchSettings()
    try:
        allowed = f"{settings.allowed_hosts},{web_address(url).raw_host}"
        settings = settings.model_copy(update={"allowed_hosts": allowed})
        gathered = await gather(
            Downloader(offline=client.settings.offline, settings=settings), url, classroom, known
        )
    except SourceFailure as failure:
        return Delivery(failure=failure.attempt(url)), failure.problem.code != "not_listed"
    uploads = [await _upload(client, body) for body in gathered.bodies]
    delivery = Delivery(
        documents=tuple(uploads), validators=gathered.validators, unchanged=gathered.unchanged
    )
    return delivery, gathered.for_every_grade and not gathered.unchanged


async def _upload(client: Client, body: bytes) -> Upload:
    with tempfile.NamedTemporaryFile(prefix="source-") as file:
        file.write(body)
        file.flush()
        return await client.upload(file.name)
