"""Running a service's query handlers. A reply is an envelope of type `reply`, or `error` with a problem."""

import asyncio

import structlog
from nats.aio.msg import Msg
from pydantic import BaseModel

from examloom_contracts import subjects
from examloom_contracts.envelope import Envelope, loose_fields, new_id
from examloom_contracts.errors import Problem, Refusal
from examloom_runtime import telemetry
from examloom_runtime.bus import Bus
from examloom_runtime.service import Context, Service
from examloom_runtime.worker import describe

log = structlog.get_logger()


class QueryDesk:
    def __init__(self, bus: Bus, service: Service) -> None:
        self._bus, self._service = bus, service
        self._in_hand: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        for name in self._service.queries:
            await self._bus.answer(subjects.query("*", name), self._service.agent.value, self._receive)

    async def stop(self) -> None:
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=5)

    def _receive(self, message: Msg) -> None:
        if message.reply:
            task = asyncio.create_task(self._reply(message))
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)

    async def _reply(self, message: Msg) -> None:
        agent, name = self._service.agent, message.subject.rpartition(".")[2]
        with telemetry.span(f"{agent} {name}", message.headers or {}, agent=agent):
            try:
                body = self._wrap(await self._answer(name, message))
            except Refusal as refusal:
                body = self._wrap(refusal.problem)
            except Exception as error:
                log.error("query_crashed", query=name, **describe(error))
                failure = f"The {agent} could not answer ({type(error).__name__}). Try again, or see its log."
                body = self._wrap(Problem(code="query_failed", message=failure, bad_request=False))
            if len(body) > self._bus.nats.max_payload - 1024:
                advice = "The reply would not fit in one message. Narrow the query."
                body = self._wrap(Problem(code="reply_too_large", message=advice))
            await self._bus.nats.publish(message.reply, body, headers=telemetry.trace_headers() or None)

    async def _answer(self, name: str, message: Msg) -> BaseModel:
        owner, fields = subjects.owner_of(message.subject), loose_fields(message.data)
        if not subjects.is_token(owner):
            raise Refusal("bad_owner", f"An owner must match {subjects.TOKEN_PATTERN}.")
        if "payload" in fields or (not fields and message.data.strip() not in (b"", b"{}")):
            envelope = Envelope.decode(message.data)
        else:
            envelope = Envelope(message_id=new_id(), message_type=name, payload=fields)
        model, handler = self._service.queries[name]
        return await handler(envelope.open(model), Context(self._bus, owner))

    def _wrap(self, answer: BaseModel) -> bytes:
        return Envelope(
            message_id=new_id(),
            message_type="error" if isinstance(answer, Problem) else "reply",
            from_agent=self._service.agent.role,
            response_expected=False,
            payload=answer.model_dump(mode="json", by_alias=True),
        ).encode()
