"""Running a service's job handlers: a command comes in, a result goes to the gateway."""

import time

import structlog

from examloom_contracts import subjects
from examloom_contracts.envelope import Envelope, loose_fields
from examloom_contracts.errors import Problem, Refusal
from examloom_contracts.jobs import JobFailed, Result
from examloom_runtime import connection, telemetry
from examloom_runtime.bus import ID_HEADERS, Bus, patiently
from examloom_runtime.lanes import Delivery
from examloom_runtime.service import Context, Service
from examloom_runtime.topology import Stream, queues_of
from examloom_runtime.worker import Duty

log = structlog.get_logger()


def job_duty(bus: Bus, service: Service) -> Duty:
    async def reply(result: Result, owner: str, session_id: str, command_id: str) -> None:
        envelope = Envelope.around(
            result,
            message_id=f"{command_id}.result",
            from_agent=service.agent.role,
            to_agent="Orchestrator",
            response_expected=False,
            owner=owner,
            session_id=session_id,
            in_reply_to=command_id,
        )
        # Not deduplicated: the broker may remember the id of a result that it has lost.
        await patiently(lambda: bus.publish(subjects.RESULTS, envelope, Stream.RESULTS, once=False))

    async def handle(delivery: Delivery) -> None:
        command = Envelope.decode(delivery.body)
        if command.message_type not in service.jobs or not command.owner or not command.session_id:
            raise Refusal(
                "unknown_job",
                f"The {service.agent} can't do a job of type {command.message_type!r}, or it names no "
                "session. Run the same version of Examloom in every agent.",
                bad_request=False,
            )
        model, handler = service.jobs[command.message_type]
        job = command.open(model)
        with telemetry.span(
            f"{service.agent} {command.message_type}",
            delivery.headers,
            agent=service.agent,
            session_id=command.session_id,
            test_id=delivery.headers.get(ID_HEADERS["test_id"]),
            draft_version=delivery.headers.get(ID_HEADERS["draft_version"]),
        ):
            started = time.monotonic()
            try:
                result = await handler(job, Context(bus, command.owner, command.session_id))
            except Refusal as refusal:
                result = JobFailed(error=refusal.problem)
            except Exception as error:
                if not connection.is_storage_full(error):
                    raise
                result = JobFailed(error=connection.storage_full().problem)
            if isinstance(result, JobFailed):
                telemetry.mark_failed(result.error.code)
            await reply(result, command.owner, command.session_id, command.message_id)
            log.info("job_done", result=result.message_type, seconds=round(time.monotonic() - started, 4))

    async def give_up(delivery: Delivery, cause: Problem) -> None:
        fields = loose_fields(delivery.body)
        owner, session_id, command_id = (fields.get(key) for key in ("owner", "session_id", "message_id"))
        if subjects.is_token(owner) and subjects.is_token(session_id) and str(command_id).isprintable():
            failure = JobFailed(error=cause.model_copy(update={"bad_request": False}))
            with telemetry.span(f"{service.agent} dead_letter", delivery.headers, session_id=session_id):
                await reply(failure, str(owner), str(session_id), str(command_id)[:150])

    return Duty(queues_of(service.agent), handle, give_up, service.concurrency(bus.settings))
