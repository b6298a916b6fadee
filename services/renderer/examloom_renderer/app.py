"""The renderer: Markdown to PDF, in child processes."""

import asyncio
from pathlib import PurePosixPath

from examloom_contracts.agents import Agent
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import MergePdfs, PdfRendered, RenderPdf
from examloom_renderer.expectations import expectation_of
from examloom_renderer.orders import MergeOrder, Printed, PrintOrder
from examloom_renderer.presses import Presses
from examloom_runtime.service import Context, Service
from examloom_runtime.settings import Settings

service = Service(Agent.RENDERER, concurrency=lambda settings: settings.render_processes)
presses = Presses()


@service.on_start
async def start_presses(settings: Settings) -> None:
    await presses.start(settings.render_processes)


@service.on_stop
async def stop_presses(settings: Settings) -> None:
    await presses.stop()


@service.job(RenderPdf)
async def render(job: RenderPdf, context: Context) -> PdfRendered:
    markdown = await context.files.content(job.markdown)
    assets = await asyncio.gather(*map(context.files.read, job.assets.values()))
    expectation = None
    if job.draft:
        expectation = await context.compute(expectation_of, await context.files.load(job.draft, Draft))
    order = PrintOrder(
        job.markdown.name, markdown, dict(zip(job.assets, assets, strict=True)), job.theme, expectation
    )
    return await _shelved(await presses.run(order), PurePosixPath(job.markdown.name).stem, context)


@service.job(MergePdfs)
async def merge(job: MergePdfs, context: Context) -> PdfRendered:
    pdfs = await asyncio.gather(*map(context.files.read, job.pdfs))
    return await _shelved(await presses.run(MergeOrder(tuple(pdfs))), "class_set", context)


async def _shelved(printed: Printed, name: str, context: Context) -> PdfRendered:
    return PdfRendered(
        pdf=await context.files.write(f"{name}.pdf", printed.pdf, shelf="finished"),
        pages=printed.pages,
        summary=f"Printed and checked {printed.pages} page{'s' * (printed.pages != 1)}",
        warnings=printed.warnings,
    )
