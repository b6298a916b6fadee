"""Reads documents in a process of its own, so that a hostile file can hurt nothing else."""

import asyncio
import contextlib
import os
import signal
import sys

from examloom_contracts.base import Language, Model
from examloom_contracts.errors import Problem
from examloom_contracts.fetch import ExtractionMethod
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers.reading import Reading

_LONGEST_REPLY = 40_000_000


class Order(Model):
    name: str
    language: Language
    method: ExtractionMethod
    seconds: float
    megabytes: int
    sizes: tuple[int, ...]
    """Of the documents, which follow each other."""


class Reply(Model):
    reading: Reading | None = None
    problem: Problem | None = None


async def read_apart(body: bytes, order: Order) -> Reading:
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        async with asyncio.timeout(order.seconds):
            output, _ = await child.communicate(order.model_dump_json().encode() + b"\n" + body)
    except TimeoutError:
        message = (
            f"Reading the document took more than {order.seconds:g} s. Use only the pages that you need."
        )
        raise SourceFailure("too_large", message) from None
    finally:
        if child.returncode is None:
            # The whole group, as tesseract may be running.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
            await child.wait()
    reply = Reply.model_validate_json(output) if child.returncode == 0 else Reply()
    if reply.reading:
        return reply.reading
    if reply.problem:
        raise SourceFailure(reply.problem.code, reply.problem.message)
    raise SourceFailure("damaged", "The document is damaged or too complex to read. Try another copy of it.")


def _serve() -> None:
    import resource

    from examloom_fetcher.readers.strategies import Document, read_documents

    order = Order.model_validate_json(sys.stdin.buffer.readline())
    # The limit on CPU time also ends a reader whose service was killed.
    limits = {resource.RLIMIT_AS: order.megabytes << 20, resource.RLIMIT_CPU: int(order.seconds) + 1}
    for kind, most in (*limits.items(), (resource.RLIMIT_CORE, 0)):
        with contextlib.suppress(ValueError, OSError):  # macOS has no limit on address space.
            resource.setrlimit(kind, (most, most))
    try:
        documents = [
            Document(sys.stdin.buffer.read(size), order.name, order.language) for size in order.sizes
        ]
        reply = Reply(reading=read_documents(documents, order.method))
    except SourceFailure as failure:
        reply = Reply(problem=failure.problem)
    output = reply.model_dump_json().encode()
    sys.stdout.buffer.write(output if len(output) < _LONGEST_REPLY else b"{}")


if __name__ == "__main__":
    _serve()
