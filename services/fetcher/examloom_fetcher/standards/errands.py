"""`standards sync` and `standards import`. They are rare, so what they need is imported when they run."""

import hashlib
from collections.abc import Sequence

from examloom_contracts.errors import Refusal
from examloom_contracts.jobs import ErrandDone
from examloom_contracts.standards import FileImported, ImportStandards, StandardsImported, SyncStandards
from examloom_contracts.subjects import DEFAULT_OWNER
from examloom_runtime.service import Context, Service

NOTICES_PATH = "data/curriculum/standards-notices.txt"


def register(service: Service) -> None:
    service.job(SyncStandards)(sync)
    service.job(ImportStandards)(import_files)


async def sync(job: SyncStandards, context: Context) -> ErrandDone:
    from examloom_fetcher.standards.downloads import download, pins

    wanted = pins()
    bodies = await download(wanted, offline=context.settings.offline)
    return await _store(
        context, [(pin.name, body, pin.url) for pin, body in zip(wanted, bodies, strict=True)]
    )


async def import_files(job: ImportStandards, context: Context) -> ErrandDone:
    from examloom_fetcher.standards.downloads import pins

    published = {pin.sha256 for pin in pins()}
    files = []
    for upload in job.files:
        body = await context.files.content(upload)
        if context.owner != DEFAULT_OWNER and hashlib.sha256(body).hexdigest() not in published:
            message = (
                f"{upload.name} is not one of the published files, byte for byte. Standards are shared by "
                "everyone who uses this installation, so only its operator may import other files."
            )
            raise Refusal("not_permitted", message, ["examloom standards sync"])
        files.append((upload.name, body, f"Imported from {upload.name}"))
    return await _store(context, files)


async def _store(context: Context, files: Sequence[tuple[str, bytes, str]]) -> ErrandDone:
    """Every file is read before any is stored, so a bad one changes nothing."""
    from examloom_curricula.standards import editions, volumes
    from examloom_fetcher.standards import edition
    from examloom_fetcher.standards.formats import read_official

    read = [
        (name, file)
        for name, body, origin in files
        for file in await context.compute(read_official, name, body, origin)
    ]
    official = await edition.add(context, [file for _, file in read])
    imported = StandardsImported(
        files=tuple(
            FileImported(name=name, source=file.source, standards=len(file.texts)) for name, file in read
        ),
        coverage=editions.coverage(official),
    )
    sources = [volumes.source(system) for system in volumes.system_names()]
    notices = "\n".join(f"{source.title}\n{source.notice}\n" for source in sources)
    return ErrandDone(
        summary=f"{len(official.texts):,} standards have their official text",
        result=imported.model_dump(mode="json"),
        workspace_files={
            NOTICES_PATH: await context.files.write("notices.txt", notices.encode(), "finished")
        },
    )
