"""Each owner's banks in the stores: one record to find a bank by, and one file with its items."""

from examloom_contracts.bank import Bank, BankAdded, BankRead, StoreBank, StoredBank
from examloom_contracts.base import now
from examloom_contracts.brief import Classroom
from examloom_contracts.draft import Draft
from examloom_contracts.errors import Problem, Refusal
from examloom_contracts.files import Upload
from examloom_contracts.jobs import ErrandDone
from examloom_designer.banks.own import admitted, as_draft, bank_id_of, item_findings, own_skill
from examloom_designer.skill import Skill
from examloom_runtime.service import Context
from examloom_runtime.topology import Bucket

MOST_BANKS = 200
MOST_FINDINGS = 100


async def listed(context: Context) -> tuple[StoredBank, ...]:
    records = await context.records(Bucket.BANKS)
    stored = await records.values(f"{context.owner}.*", StoredBank)
    return tuple(stored[key] for key in sorted(stored))


async def all_banks(context: Context) -> list[Bank]:
    return [await context.files.load(stored.file, Bank) for stored in await listed(context)]


async def own_banks(context: Context, classroom: Classroom) -> list[Skill]:
    """Those of the class's subject."""
    fitting = [stored for stored in await listed(context) if classroom.subject_code in stored.subjects]
    return [own_skill(await context.files.load(stored.file, Bank), classroom) for stored in fitting]


async def receive(upload: Upload, context: Context) -> BankRead:
    bank = await context.compute(admitted, await context.files.content(upload), upload.name)
    draft = await context.compute(as_draft, bank)
    return BankRead(
        bank=await context.files.write("bank.json", _as_json(bank)),
        draft=await context.files.save("draft.json", draft),
        summary=f"{len(bank.items)} items read",
    )


async def store(job: StoreBank, context: Context) -> ErrandDone:
    bank, draft = await context.files.load(job.bank, Bank), await context.files.load(job.draft, Draft)
    findings = sorted(item_findings(job.findings, draft), key=lambda finding: not finding.is_error)
    shown = tuple(findings[:MOST_FINDINGS])
    if faulty := {finding.question_id for finding in findings if finding.is_error}:
        message = f"The bank was not added: {len(faulty)} of its items must be mended first."
        return ErrandDone(
            result=BankAdded(bank=None, findings=shown).model_dump(mode="json"),
            error=Problem(code="faulty_items", message=message, bad_request=False),
        )
    others = [stored for stored in await listed(context) if stored.id != bank.id]
    if len(others) >= MOST_BANKS:
        raise Refusal(
            "too_many_banks", f"You can keep {MOST_BANKS} banks. Remove one with 'examloom bank remove'."
        )
    records, key = await context.records(Bucket.BANKS), f"{context.owner}.{bank.id}"
    earlier = await records.get(key, StoredBank)
    stored = StoredBank(
        id=draft.test_id,
        title=draft.topic.name,
        subjects=bank.subject,
        language=bank.languages[0],
        grades=(min(bank.grades), max(bank.grades)),
        topics=bank.topics,
        concepts=bank.concepts,
        codes=bank.codes,
        items=len(bank.items),
        added=now(),
        file=await context.files.write("bank.json", _as_json(bank), shelf="finished"),
    )
    await records.put(key, stored)
    if earlier:
        await context.files.remove(earlier.value.file)
    added = BankAdded(bank=stored, replaced=earlier is not None, findings=shown)
    return ErrandDone(result=added.model_dump(mode="json"), summary=f"{stored.items} items stored")


async def remove(typed: str, context: Context) -> None:
    banks = {stored.id: stored for stored in await listed(context)}
    if (stored := banks.get(bank_id_of(typed))) is None:
        message = f"You have no bank '{typed}'. 'examloom bank list' shows yours."
        raise Refusal("unknown_bank", message, list(banks)[:20], field="id")
    await (await context.records(Bucket.BANKS)).delete(f"{context.owner}.{stored.id}")
    await context.files.remove(stored.file)


def _as_json(bank: Bank) -> bytes:
    """Only what was written, since an item with parts may not have a part's fields."""
    return bank.model_dump_json(exclude_unset=True).encode()
