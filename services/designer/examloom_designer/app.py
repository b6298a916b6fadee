"""The test designer: skills and banks become a draft."""

from examloom_contracts.agents import Agent
from examloom_contracts.bank import AddBank, BankList, BankRead, ListBanks, RemoveBank, StoreBank
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import DesignDraft, DraftDesigned, ErrandDone
from examloom_contracts.research import Research
from examloom_contracts.topics import ListSkills, ListTopics, SkillList, TopicList
from examloom_designer.banks import shelf
from examloom_designer.design import Commission, design
from examloom_designer.metadata import describe
from examloom_designer.showcase import list_skills
from examloom_designer.topics import list_topics
from examloom_runtime.service import Context, Service

service = Service(Agent.DESIGNER)


@service.job(DesignDraft)
async def design_draft(job: DesignDraft, context: Context) -> DraftDesigned:
    files = context.files
    commission = Commission(
        job=job,
        research=await files.load(job.research, Research),
        previous=await files.load(job.previous, Draft) if job.previous else None,
        like=await files.load(job.like, Draft) if job.like else None,
        banks=await shelf.own_banks(context, job.brief.classroom),
        avoid=[await files.load(ref, Draft) for ref in job.avoid],
    )
    made = await context.compute(design, commission)
    draft = made.draft
    skills = {question.skill for question in draft.questions}
    points = float(draft.total_points)
    return DraftDesigned(
        draft=await files.save("draft.json", draft),
        metadata=await files.save("draft_meta.json", describe(made, commission)),
        question_count=len(draft.questions),
        total_points=draft.total_points,
        summary=f"{len(draft.questions)} questions on {len(skills)} skills, {points:g} points",
        warnings=tuple(warning for warning in draft.warnings if warning not in job.warnings),
    )


@service.query(ListTopics)
async def topics(query: ListTopics, context: Context) -> TopicList:
    return await context.compute(list_topics, query)


@service.query(ListSkills)
async def skills(query: ListSkills, context: Context) -> SkillList:
    return await context.compute(list_skills, query, await shelf.all_banks(context))


@service.job(AddBank)
async def add_bank(job: AddBank, context: Context) -> BankRead:
    return await shelf.receive(job.file, context)


@service.job(StoreBank)
async def store_bank(job: StoreBank, context: Context) -> ErrandDone:
    return await shelf.store(job, context)


@service.query(ListBanks)
async def list_banks(query: ListBanks, context: Context) -> BankList:
    return BankList(banks=await shelf.listed(context))


@service.query(RemoveBank)
async def remove_bank(query: RemoveBank, context: Context) -> BankList:
    await shelf.remove(query.id, context)
    return BankList(banks=await shelf.listed(context))
