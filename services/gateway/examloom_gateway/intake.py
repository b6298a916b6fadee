"""Taking requests off the public subject."""

from examloom_contracts import subjects
from examloom_contracts.base import now
from examloom_contracts.envelope import Envelope, loose_fields
from examloom_contracts.errors import Problem, Refusal
from examloom_contracts.sessions import Cancel
from examloom_gateway import admission, naming
from examloom_gateway.happenings import Cancelled, Opened
from examloom_gateway.library import Library
from examloom_gateway.sessions import Sessions
from examloom_gateway.state import Making, Session
from examloom_runtime import telemetry
from examloom_runtime.lanes import Delivery
from examloom_runtime.worker import Later


class Intake:
    def __init__(self, sessions: Sessions, library: Library) -> None:
        self._sessions, self._library = sessions, library

    async def receive(self, delivery: Delivery) -> None:
        owner, request = subjects.owner_of(delivery.subject), _read(delivery)
        with telemetry.span(
            f"gateway {request.message_type}",
            delivery.headers,
            agent="gateway",
            session_id=request.message_id,
        ):
            if request.message_type == Cancel.message_type:
                await self._cancel(owner, request, delivery.tries)
            else:
                await self._accept(owner, request)

    async def _accept(self, owner: str, request: Envelope) -> None:
        blank = admission.blank_session(owner, request, admission.kind_of(request))
        if earlier := await self._sessions.load(owner, request.message_id):
            await self._sessions.repeat(earlier, blank.fingerprint)
            return
        task = await admission.first_task(owner, request, self._library)
        try:
            blank = blank.model_copy(update={"deadline": admission.deadline_of(request.payload)})
        except Refusal as refusal:
            task = refusal.problem
        if isinstance(task, Making) and task.topic:
            test_id = await self._library.reserve_id(naming.id_prefix(task.brief.classroom, task.topic))
            blank = blank.model_copy(update={"test_id": test_id})
        elif isinstance(task, Making):
            blank = blank.model_copy(update={"request": admission.with_priority(request)})
        await self._sessions.open(blank, Opened(now(), task))

    async def _cancel(self, owner: str, request: Envelope, tries: int) -> None:
        wanted = request.model_copy(update={"payload": {"session_id": request.session_id} | request.payload})
        session_id = wanted.open(Cancel).session_id

        async def cancelled(_: Session) -> Cancelled:
            return Cancelled(now())

        if await self._sessions.apply(owner, session_id, cancelled) is None:
            if tries < 3:
                # The request that it cancels may still be in another replica's hands.
                raise Later(0.5)
            problem = Problem(code="unknown_session", message=f"There is no session {session_id} to cancel.")
            await self._sessions.refuse(owner, session_id, problem)

    async def reject(self, delivery: Delivery, cause: Problem) -> None:
        """Gives an unreadable request a failed session, under its own id if it has a usable one."""
        owner, fields = subjects.owner_of(delivery.subject), loose_fields(delivery.body)
        if not subjects.is_token(owner):
            return
        given = fields.get("message_id")
        session_id = str(given) if subjects.is_token(given) else f"rejected-{delivery.sequence}"
        blank = admission.blank_session(
            owner, Envelope(message_id=session_id, message_type="unreadable"), "create"
        )
        fingerprint = admission.fingerprint("unreadable", fields)
        await self._sessions.open(blank.model_copy(update={"fingerprint": fingerprint}), Opened(now(), cause))


def _read(delivery: Delivery) -> Envelope:
    if len(delivery.body) > admission.MAX_REQUEST_BYTES:
        raise Refusal(
            "message_too_large",
            f"The request has {len(delivery.body) // 1024} KiB, and the limit is "
            f"{admission.MAX_REQUEST_BYTES // 1024} KiB. Send a shorter one.",
        )
    request = Envelope.decode(delivery.body)
    if not subjects.is_token(request.message_id) or not subjects.is_token(
        subjects.owner_of(delivery.subject)
    ):
        raise Refusal(
            "malformed_message",
            f"The message_id and the owner in the subject must match {subjects.TOKEN_PATTERN}.",
            field="message_id",
        )
    return request
