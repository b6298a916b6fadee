"""The test designer: skills and banks become a draft."""

import asyncio
from functools import partial

from examloom_contracts.agents import Agent
from examloom_contracts.bank import AddBank, BankList, BankRead, ListBanks, RemoveBank, StoreBank
from examloom_contracts.draft import Draft
from examloom_contracts.errors import Refusal
from examloom_contracts.jobs import DesignDraft, DraftDesigned, ErrandDone, Result
from examloom_contracts.research import Research
from examloom_contracts.topics import ListSkills, ListTopics, SkillList, TopicList
from examloom_designer.banks import shelf
from examloom_designer.design import Commission, Design, design
from examloom_designer.metadata import describe
from examloom_designer.showcase import list_skills
from examloom_designer.topics import list_topics
from examloom_runtime.model.failure import no_model
from examloom_runtime.model.settings import has_model, jobs_at_once
from examloom_runtime.service import Context, Service

service = Service(Agent.DESIGNER, concurrency=jobs_at_once)
_BEYOND_SKILLS = ("topic_not_available", "topic_too_narrow", "no_such_type", "no_skill_left")


@service.job(DesignDraft)
async def design_draft(job: DesignDraft, context: Context) -> Result:
    files = context.files
    commission = Commission(
        job=job,
        research=await files.load(job.research, Research),
        previous=await files.load(job.previous, Draft) if job.previous else None,
        like=await files.load(job.like, Draft) if job.like else None,
        banks=await shelf.own_banks(context, job.brief.classroom),
        avoid=[await files.load(ref, Draft) for ref in job.avoid],
    )
    if not commission.needs_model:
        try:
            return await _designed(commission, context, await context.compute(design, commission))
        except Refusal as refusal:
            # Whoever names skills wants those and nothing else.
            if refusal.problem.code not in _BEYOND_SKILLS or job.brief.skills or not has_model():
                raise
    if not has_model():
        raise no_model("A test with questions that a model wrote")

    from examloom_designer.model_written.job import design_with_model

    return await design_with_model(commission, context, partial(_designed, commission, context))


async def _designed(commission: Commission, context: Context, made: Design, more: str = "") -> DraftDesigned:
    job, files, draft = commission.job, context.files, made.draft
    skills = {question.skill for question in draft.questions if question.origin != "model"}
    sources = f" on {len(skills)} skills" if skills else ""
    points = float(draft.total_points)
    described = describe(made, commission)
    saved, metadata = await asyncio.gather(
        files.save("draft.json", draft), files.save("draft_meta.json", described)
    )
    return DraftDesigned(
        draft=saved,
        metadata=metadata,
        question_count=len(draft.questions),
        total_points=draft.total_points,
        summary=f"{len(draft.questions)} questions{sources}, {points:g} points{more}",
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
