"""The designer's job, where it needs a language model."""

from collections.abc import Awaitable, Callable

from examloom_contracts.errors import Refusal
from examloom_contracts.findings import NOT_REVIEWED
from examloom_contracts.jobs import Result
from examloom_designer.design import Commission, Design
from examloom_designer.model_written.drafting import Drafting
from examloom_runtime.model.client import ModelClient
from examloom_runtime.model.consulting import consulting
from examloom_runtime.service import Context

_REVIEW_TRIES = 2


async def design_with_model(
    commission: Commission, context: Context, report: Callable[[Design, str], Awaitable[Result]]
) -> Result:
    job = commission.job

    async def work(client: ModelClient) -> Result:
        codes = {found.code for found in job.findings}
        if codes == {NOT_REVIEWED} and job.draft_version > _REVIEW_TRIES:
            raise Refusal("not_reviewed", "The model's questions could not all be reviewed.")
        drafting = Drafting(commission, client)
        try:
            return await report(await drafting.design(), drafting.summary)
        except Refusal as refusal:
            if job.draft_version == 1:
                raise
            # Told this way, the gateway prints the best earlier draft for review.
            raise Refusal(refusal.problem.code, refusal.problem.message) from None

    return await consulting("writer", job, context, work)
