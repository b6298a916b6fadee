"""The operator's view of dead letters, across all owners."""

from nats.js import JetStreamContext

from examloom_contracts.dead_letters import DeadLetter
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_contracts.subjects import requests
from examloom_gateway.admission import kind_of
from examloom_gateway.state import Session, session_key
from examloom_runtime.stores import Stores
from examloom_runtime.stream_reading import messages
from examloom_runtime.topology import Bucket, Stream


async def dead_letters(js: JetStreamContext) -> dict[int, DeadLetter]:
    return {
        message.seq or 0: Envelope.decode(message.data or b"").open(DeadLetter)
        async for message in messages(js, Stream.DEAD)
    }


async def discard(js: JetStreamContext, number: int) -> None:
    await js.delete_msg(Stream.DEAD, number)


async def request_behind(js: JetStreamContext, number: int, letter: DeadLetter) -> Envelope:
    """The request to send again, as a child of the session that the letter failed."""
    if letter.owner and letter.session_id:
        if letter.subject != requests(letter.owner):
            sessions = await Stores(js).records(Bucket.SESSIONS)
            if record := await sessions.get(session_key(letter.owner, letter.session_id), Session):
                return record.value.request.again(letter.session_id)
        elif not letter.truncated:
            request = Envelope.decode(letter.body.encode())
            # One that this version can't read either is refused here, and stays a dead letter.
            kind_of(request)
            return request.again(letter.session_id)
    raise Refusal(
        "cannot_replay",
        f"Dead letter {number} has no session, or was too large to keep. Its sender must resend it; "
        f"`examloom dead-letters discard {number}` removes it.",
    )
