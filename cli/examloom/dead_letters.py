"""The operator's view of dead letters, across all owners."""

from examloom.client import Client
from examloom.stream_reading import messages
from examloom_contracts.agents import Agent
from examloom_contracts.dead_letters import DeadLetter
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_contracts.sessions import SessionQuery, SessionView
from examloom_contracts.subjects import requests
from examloom_runtime.topology import Stream


async def dead_letters(client: Client) -> dict[int, DeadLetter]:
    await client.open()
    return {
        message.seq or 0: Envelope.decode(message.data or b"").open(DeadLetter)
        async for message in messages(client.link.js, Stream.DEAD)
    }


async def discard(client: Client, number: int) -> None:
    await client.link.js.delete_msg(Stream.DEAD, number)


async def request_behind(client: Client, number: int, letter: DeadLetter) -> Envelope:
    """The request to send again, as a child of the session that the letter failed."""
    if not letter.owner or not letter.session_id or letter.truncated:
        raise Refusal(
            "cannot_replay",
            f"Dead letter {number} names no session, or was too large to keep. Its sender must resend it; "
            f"`examloom dead-letters discard {number}` removes it.",
            bad_request=False,
        )
    if letter.subject == requests(letter.owner):
        return Envelope.decode(letter.body.encode()).again(letter.session_id)
    await client.open(Agent.GATEWAY)
    view = await client.link.query(
        SessionQuery(session_id=letter.session_id), SessionView, owner=letter.owner
    )
    return view.request.again(letter.session_id)
