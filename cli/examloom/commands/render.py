"""`examloom render`."""

import asyncio
import os
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run, say
from examloom.workspace.folder import replace_file
from examloom_contracts.agents import Agent
from examloom_contracts.errors import Refusal
from examloom_contracts.jobs import RenderPdf
from examloom_document.attachments import own_pictures
from examloom_school.fields import read_choice

app = typer.Typer()


@app.command()
def render(
    test: Annotated[Path, typer.Argument(metavar="TEST.md", help="A test or a key in Markdown.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The PDF, or a folder for it. Default: beside the Markdown."),
    ] = None,
    theme: Annotated[str | None, typer.Option(help="default, colorful, minimal or accessible.")] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a file that Examloom did not print.")
    ] = False,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a Markdown test, edited or someone else's, as a PDF."""
    pdf, pages, warnings = run(_render(test.expanduser(), output, theme, force, workspace), as_json)
    for warning in warnings:
        say(f"Warning: {warning}")
    if as_json:
        print_json({"pdf": pdf, "pages": pages, "warnings": warnings})
    else:
        print(pdf)


async def _render(
    test: Path, output: Path | None, theme: str | None, force: bool, workspace: Path | None
) -> tuple[Path, int, list[str]]:
    chosen, pictures = read_choice("theme", theme), _pictures(test)
    async with Client(workspace) as client:
        target, notes = _destination(test, output, force, client.workspace.root / "printed")
        await client.open(Agent.GATEWAY, Agent.RENDERER)
        markdown, *uploads = await asyncio.gather(*map(client.upload, [test, *pictures.values()]))
        assets = {path: upload.file for path, upload in zip(pictures, uploads, strict=True)}
        outcome = await client.run(RenderPdf(markdown=markdown, assets=assets, theme=chosen))
        if outcome.error:
            raise Refusal.of(outcome.error)
        if "pdf" not in outcome.files:
            raise Refusal("cancelled", "The session was cancelled. Run it again.", bad_request=False)
        replace_file(target, await client.download(outcome.files["pdf"]))
    return target, outcome.result["pages"], [*outcome.warnings, *notes]


def _pictures(test: Path) -> dict[str, Path]:
    if not test.is_file():
        nearby = sorted(map(str, (test if test.is_dir() else test.parent).glob("*.md")))
        raise Refusal("unreadable_file", f"{test} is not a file. Name the test's Markdown file.", nearby[:5])
    return own_pictures(test)


def _destination(test: Path, output: Path | None, force: bool, spare: Path) -> tuple[Path, list[str]]:
    """Only the PDF of the same name that Examloom printed, and nobody changed, is replaced unasked."""
    folder = output.expanduser() if output else test.parent
    if output and not folder.is_dir() and folder.suffix:
        target = folder.resolve()
        if target == test.resolve():
            raise Refusal("bad_output", f"{output} is the test itself. Name a PDF file.", field="output")
        if target.exists() and not force and not (target.stem == test.stem and _is_our_print(target)):
            raise Refusal("file_exists", f"{output} exists. Add --force to replace it.", field="output")
        return target, []
    if not output and not (os.access(folder, os.W_OK) and folder.stat().st_mode & 0o222):
        folder = spare
    first = folder.resolve() / f"{test.stem}.pdf"
    names = (first.with_stem(f"{test.stem}_print{n}") if n > 1 else first for n in count(1))
    target = next(
        path
        for path in names
        if not path.exists() or (force and path != test.resolve()) or _is_our_print(path)
    )
    kept = (
        f"{first.name} was not printed by Examloom, or was changed since, so it is kept. --force replaces it."
    )
    return target, [kept] * (target != first)


def _is_our_print(path: Path) -> bool:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(path) as document:
            metadata = document.get_metadata_dict()
            annotated = any(pypdfium2.raw.FPDFPage_GetAnnotCount(page) for page in document)
    except (pypdfium2.PdfiumError, OSError):
        return False
    ours = metadata["Creator"] == "Examloom" and metadata["Producer"].startswith("WeasyPrint")
    return bool(ours and not metadata["ModDate"] and not annotated)
