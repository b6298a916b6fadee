"""The official text in the store: one file, and a record that points to it."""

from collections.abc import Sequence

from examloom_contracts.standards import OfficialEdition, OfficialFile, OfficialTexts
from examloom_curricula.standards.editions import with_files
from examloom_runtime.records import Conflict
from examloom_runtime.service import Context
from examloom_runtime.topology import Bucket


async def _current(context: Context) -> tuple[OfficialTexts, int]:
    records = await context.records(Bucket.STANDARDS)
    record = await records.get(OfficialEdition.key, OfficialEdition)
    if record is None:
        return OfficialTexts(), 0
    return await context.shared.load(record.value.texts, OfficialTexts), record.revision


async def official_texts(context: Context) -> OfficialTexts:
    """Empty until something has been imported."""
    return (await _current(context))[0]


async def add(context: Context, files: Sequence[OfficialFile]) -> OfficialTexts:
    """Two imports at once both count. The file that is replaced stays, as a researcher may be reading it."""
    records = await context.records(Bucket.STANDARDS)
    while True:
        before, revision = await _current(context)
        after = with_files(before, files)
        if revision and after.texts == before.texts:
            return before
        stored = await context.shared.save("official-standards.json", after, shelf="finished")
        try:
            await records.update(OfficialEdition.key, OfficialEdition(texts=stored), revision)
        except Conflict:
            await context.shared.remove(stored)
        else:
            return after
