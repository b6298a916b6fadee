"""The analyzer service: the gate for difficulty."""

from examloom_analyzer.analysis import analyze
from examloom_contracts.agents import Agent
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import AnalyzeDifficulty, Verdict
from examloom_runtime.service import Context, Service

service = Service(Agent.ANALYZER)


@service.job(AnalyzeDifficulty)
async def analyze_difficulty(job: AnalyzeDifficulty, context: Context) -> Verdict:
    report = await context.compute(analyze, await context.files.load(job.draft, Draft))
    overall = report.overall_analysis
    shares = ", ".join(f"{share:.0f} % {level}" for level, share in overall.actual_distribution.items())
    return Verdict(
        summary=f"{shares}; expected score {100 * overall.expected_average_score:.0f} %",
        draft_sha256=job.draft.sha256,
        passed=not any(finding.is_error for finding in report.issues),
        findings=report.issues,
        report=await context.files.save("difficulty.json", report),
        scores={
            "average_difficulty": overall.average_difficulty,
            "expected_average_score": overall.expected_average_score,
        },
    )
