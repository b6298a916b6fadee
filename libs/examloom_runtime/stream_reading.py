"""Reading a stream message by message, without a consumer and without taking anything off a queue."""

from collections.abc import AsyncIterator

from nats.js import JetStreamContext
from nats.js.api import RawStreamMsg
from nats.js.errors import NotFoundError


async def messages(
    js: JetStreamContext, stream: str, subject: str = ">", after: int = 0
) -> AsyncIterator[RawStreamMsg]:
    """Up to the message that was last when it began; in a bucket, up to the very end."""
    last, sequence = (await js.stream_info(stream)).state.last_seq, after
    while sequence < last:
        try:
            message = await js.get_msg(stream, seq=sequence + 1, subject=subject, next=True)
        except NotFoundError:
            return
        sequence = message.seq or last
        # A bucket moves a key to the end when it is rewritten, so the end must be followed.
        if sequence >= last and stream.startswith("KV_"):
            last = (await js.stream_info(stream)).state.last_seq
        yield message
