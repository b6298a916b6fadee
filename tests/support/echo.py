"""The smallest real session: a render job for a renderer that hands the text back."""

import asyncio

from examloom_contracts.agents import Agent
from examloom_contracts.jobs import PdfRendered, RenderPdf
from examloom_runtime.service import Service


def echo(seconds=0.0, broken=()):
    service = Service(Agent.RENDERER, concurrency=1)

    @service.job(RenderPdf)
    async def render(job, context):
        await asyncio.sleep(seconds)
        if job.markdown.text in broken:
            raise ZeroDivisionError
        return PdfRendered(pdf=await context.files.write("a.pdf", job.markdown.text.encode()), pages=1)

    return service


async def ask(publisher, session_id, text="x", extra=None, **fields):
    payload = {"markdown": {"name": "a.md", "text": text}} | (extra or {})
    await publisher.send(session_id, payload, "request_pdf", **fields)
