"""Taking the agents' results to their sessions."""

from examloom_contracts import jobs, subjects
from examloom_contracts.bank import BankRead
from examloom_contracts.base import now
from examloom_contracts.envelope import Envelope, loose_fields
from examloom_contracts.errors import Problem, Refusal
from examloom_gateway import naming
from examloom_gateway.happenings import Answered
from examloom_gateway.library import Library
from examloom_gateway.sessions import Sessions
from examloom_gateway.state import Session
from examloom_runtime import telemetry
from examloom_runtime.lanes import Delivery

_RESULTS: dict[str, type[jobs.Result]] = {
    model.message_type: model
    for model in (
        jobs.JobFailed,
        jobs.CurriculumProvided,
        jobs.TopicResearched,
        jobs.DraftDesigned,
        jobs.Verdict,
        jobs.TestFormatted,
        jobs.PdfRendered,
        jobs.TestChecked,
        jobs.ErrandDone,
        BankRead,
    )
}


class Results:
    def __init__(self, sessions: Sessions, library: Library) -> None:
        self._sessions, self._library = sessions, library

    async def receive(self, delivery: Delivery) -> None:
        envelope = Envelope.decode(delivery.body)
        if envelope.message_type not in _RESULTS:
            message = f"The gateway knows no result {envelope.message_type!r}. Run one version in all agents."
            raise Refusal("unknown_result", message, bad_request=False)
        with telemetry.span(
            f"gateway {envelope.message_type}",
            delivery.headers,
            agent="gateway",
            session_id=envelope.session_id,
        ):
            result = envelope.open(_RESULTS[envelope.message_type])
            await self._deliver(envelope.owner, envelope.session_id, envelope.in_reply_to, result)

    async def reject(self, delivery: Delivery, cause: Problem) -> None:
        fields = loose_fields(delivery.body)
        failure = jobs.JobFailed(error=cause.model_copy(update={"bad_request": False}))
        await self._deliver(fields.get("owner"), fields.get("session_id"), fields.get("in_reply_to"), failure)

    async def _deliver(self, owner: object, session_id: object, command: object, result: jobs.Result) -> None:
        async def answered(session: Session) -> Answered:
            test_id = None
            if isinstance(result, jobs.TopicResearched) and session.making and command in session.pending:
                prefix = naming.id_prefix(session.making.brief.classroom, result.topic)
                test_id = await self._library.reserve_id(prefix)
            elif isinstance(result, jobs.PdfRendered) and session.test_id and [*session.pending] == [command]:
                test_id = await self._library.claim_id(session.test_id, session.key)
            return Answered(now(), str(command), result, test_id)

        if subjects.is_token(owner) and subjects.is_token(session_id):
            await self._sessions.apply(str(owner), str(session_id), answered)
