"""The estimator service: the gate for time."""

from examloom_contracts.agents import Agent
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import EstimateTime, Verdict
from examloom_estimator.estimation import estimate_time
from examloom_runtime.service import Context, Service

service = Service(Agent.ESTIMATOR)


@service.job(EstimateTime)
async def estimate(job: EstimateTime, context: Context) -> Verdict:
    report = await context.compute(estimate_time, await context.files.load(job.draft, Draft))
    fit = report.feasibility_analysis
    return Verdict(
        summary=f"about {fit.for_average.estimated_time:g} of {fit.target_duration} min for an average pupil",
        draft_sha256=job.draft.sha256,
        passed=not report.adjustments_needed.required,
        findings=report.issues,
        report=await context.files.save("timing.json", report),
        scores={
            "estimated_minutes": fit.for_average.estimated_time,
            "percentage_used": fit.for_average.percentage_used,
        },
    )
