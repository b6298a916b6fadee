"""`examloom standards`: BNCC, Common Core and NGSS."""

import asyncio
import json
import shutil
import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer

from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run, say
from examloom.workspace.folder import replace_file
from examloom_contracts.errors import Refusal
from examloom_contracts.jobs import Job
from examloom_contracts.standards import (
    CurriculumObjective,
    ExportStandards,
    ImportStandards,
    ListStandards,
    LookupResult,
    ShowStandard,
    StandardShown,
    StandardsImported,
    StandardsListed,
    StandardsPage,
    SyncStandards,
    System,
)

app = typer.Typer(help="Search BNCC, Common Core and NGSS, and add their official text.")

GradeOption = Annotated[str | None, typer.Option("--grade", help="6, K, 6º ano, Klasse 6, Year 7 or 6-8.")]
SubjectOption = Annotated[str | None, typer.Option("--subject", help="Math, Matemática, ELA, Science…")]
SystemOption = Annotated[
    str | None, typer.Option("--system", help="bncc, ccss, ngss, or us for the last two.")
]

_SUMMARIES = "A summary is our own wording. For the official text, run: examloom standards sync"


def _print_standard(standard: CurriculumObjective, indent: str = "") -> None:
    marks = "  (summary)" if standard.wording == "summary" else ""
    print(
        f"{indent}{standard.code}  {standard.subject_name}, grade {standard.grade}: {standard.domain}{marks}"
    )
    width, inner = min(shutil.get_terminal_size().columns, 110), f"{indent}    "
    print(textwrap.fill(standard.description, max(width, 40), initial_indent=inner, subsequent_indent=inner))


@app.command()
def search(
    query: Annotated[list[str], typer.Argument(help="A topic, the text of a task, or a code.")],
    grade: GradeOption = None,
    subject: SubjectOption = None,
    system: SystemOption = None,
    limit: Annotated[int, typer.Option(help="How many to show, from 1 to 50.")] = 10,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find standards, in English, Portuguese or German."""

    async def ask() -> LookupResult:
        if not 1 <= limit <= 50:
            raise Refusal("invalid_request", f"--limit must be from 1 to 50, not {limit}.", field="limit")
        async with Client(workspace) as client:
            return await client.curriculum_lookup(
                " ".join(query),
                grade_level=grade,
                subject=subject,
                curriculum_system=system,
                max_results=limit,
            )

    result = run(ask(), as_json)
    if as_json:
        print_json(result)
        return
    for standard in result.objectives:
        _print_standard(standard)
    say(result.message or f"\n{result.returned} of {result.total_matches} matches.")
    if any(standard.wording == "summary" for standard in result.objectives):
        say(_SUMMARIES)
    for notice in result.notices:
        say(notice)


@app.command()
def show(code: str, workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """Show one standard with its lettered parts. Any usual spelling of the code will do."""

    async def ask() -> StandardShown:
        async with Client(workspace) as client:
            return await client.query(ShowStandard(code=code), StandardShown)

    standard = run(ask(), as_json)
    if as_json:
        print_json(standard)
        return
    _print_standard(standard)
    if standard.core_idea:
        print(f"    Core idea: {standard.core_idea}")
    print(f"    Keywords: {'; '.join(standard.keywords)}")
    for part in standard.parts:
        _print_standard(part, "    ")
    say(f"\n{standard.notice}")


@app.command("list")
def list_codes(
    system: SystemOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """List codes, sorted."""

    async def ask() -> StandardsListed:
        async with Client(workspace) as client:
            listed = await client.query(
                ListStandards(system=system, subject=subject, grade=grade), StandardsListed
            )
        if listed.message:
            say(listed.message)
        if as_json:
            print_json(listed.codes)
        elif listed.codes:
            print("\n".join(listed.codes), flush=True)
        return listed

    run(ask(), as_json)


async def _errand(client: Client, job: Job, as_json: bool) -> None:
    outcome = await client.run(job)
    if outcome.error:
        raise Refusal.of(outcome.error)
    if outcome.status != "completed":
        raise Refusal(
            outcome.status, f"The session was {outcome.status}. Run the command again.", bad_request=False
        )
    imported = StandardsImported.model_validate(outcome.result)
    for notice in dict.fromkeys(file.source.notice for file in imported.files):
        say(notice)
    if as_json:
        print_json({"status": outcome.status, **outcome.result})
        return
    for file in imported.files:
        say(f"Read {file.standards:,} standards from {file.name}.")
    for part in imported.coverage:
        print(f"{part.title}: {part.official:,} of {part.total:,} have official text")


@app.command()
def sync(workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """Download the official text of Common Core and NGSS."""

    async def fetch() -> None:
        async with Client(workspace) as client:
            await _errand(client, SyncStandards(), as_json)

    run(fetch(), as_json)


@app.command("import")
def import_files(files: list[Path], workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """Read the official text of Common Core and NGSS from files, whatever they are named."""

    async def send() -> None:
        async with Client(workspace) as client:
            uploads = tuple([await client.upload(path) for path in files])
            await _errand(client, ImportStandards(files=uploads), as_json)

    run(send(), as_json)


async def _whole_system(client: Client, system: System) -> dict[str, Any]:
    pages = [await client.query(ExportStandards(system=system), StandardsPage)]
    while (offset := pages[-1].next_offset) is not None:
        pages.append(await client.query(ExportStandards(system=system, offset=offset), StandardsPage))
    if len({page.edition for page in pages}) > 1:
        return await _whole_system(client, system)
    return {
        "schema_version": 1,
        "system": system,
        "sources": [source.model_dump(mode="json", exclude_none=True) for source in pages[0].sources],
        "objectives": [objective.model_dump(mode="json") for page in pages for objective in page.objectives],
    }


def _write(path: Path, document: dict[str, Any]) -> Path:
    path = path.expanduser().absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, f"{json.dumps(document, ensure_ascii=False, indent=2)}\n".encode())
    return path


@app.command()
def export(
    folder: Annotated[Path | None, typer.Argument(help="Default: data/curriculum/ in the workspace.")] = None,
    system: SystemOption = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write each system as JSON, sorted by code, with its sources: bncc.json, ccss.json, ngss.json."""

    async def write() -> dict[str, Path]:
        from examloom_curricula.standards.filters import read_filters

        systems = sorted({volume.system for volume in read_filters(system).volumes})
        async with Client(workspace) as client:
            target = folder or client.workspace.root / "data" / "curriculum"
            return {
                each: await asyncio.to_thread(
                    _write, target / f"{each}.json", await _whole_system(client, each)
                )
                for each in systems
            }

    paths = run(write(), as_json)
    if as_json:
        print_json(paths)
    else:
        print(*paths.values(), sep="\n")


@app.command()
def tool(workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """Print the description and JSON Schema of curriculum_lookup, for a language-model agent."""
    from examloom_curricula.standards.tool import tool_definition

    print_json(tool_definition())
