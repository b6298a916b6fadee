"""The test designer: skills and banks become a draft."""

from examloom_contracts.agents import Agent
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import DesignDraft, DraftDesigned
from examloom_contracts.research import Research
from examloom_designer.design import Commission, design
from examloom_designer.metadata import describe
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
        avoid=[await files.load(ref, Draft) for ref in job.avoid],
    )
    made = await context.compute(design, commission)
    draft = made.draft
    skills = {question.skill for question in draft.questions}
    return DraftDesigned(
        draft=await files.save("draft.json", draft),
        metadata=await files.save("draft_meta.json", describe(made, commission)),
        question_count=len(draft.questions),
        total_points=draft.total_points,
        summary=f"{len(draft.questions)} questions on {len(skills)} skills, {draft.total_points} points",
        warnings=tuple(warning for warning in draft.warnings if warning not in job.warnings),
    )
