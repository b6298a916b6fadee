"""`examloom curriculum`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from examloom import curriculum_display as display
from examloom.class_options import CountryOption, GradeOption, RegionOption, SchoolTypeOption, SubjectOption
from examloom.client import Client
from examloom.console import FAILED, JsonOption, WorkspaceOption, print_json, run, say
from examloom.curriculum_edits import pick_up_edits
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import (
    CompareQuery,
    Comparison,
    CurriculaQuery,
    CurriculumList,
    CurriculumQuery,
    CurriculumView,
    Diff,
    DiffQuery,
    FetchCurriculum,
    ImportCurriculum,
    RemoveCurriculum,
    summed_up,
)
from examloom_contracts.request import ClassFields

app = typer.Typer(help="Fetch, import, show and compare curricula.")


def _option(help_text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help_text, metavar=metavar, show_default=False)


Text = str | None


def _given(context: typer.Context, prefix: str = "") -> dict[str, Any]:
    return {name: context.params.get(prefix + name) for name in ClassFields.model_fields}


@asynccontextmanager
async def _client(workspace: Path | None) -> AsyncIterator[Client]:
    async with Client(workspace, notify=say) as client:
        for warning in await pick_up_edits(client):
            say(f"Warning: {warning}")
        yield client


def _finish(result: dict[str, Any], as_json: bool) -> None:
    results = result.get("results", [result])
    if as_json:
        print_json(result)
    for one in results:
        display.show_result(one, quiet=as_json)
    if any(one["status"] == "failed" for one in results):
        raise typer.Exit(FAILED)


@app.command()
def fetch(
    context: typer.Context,
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: Annotated[list[str] | None, _option("Such as 7 or 5-7. Repeat it for several.")] = None,
    source: Annotated[
        Text, _option("The official document, if no address is known.", metavar="URL_OR_FILE")
    ] = None,
    force_refresh: Annotated[
        bool, _option("Fetch although the copy is current.", "--force-refresh", "--force")
    ] = False,
    prefer_language: Annotated[
        Text, _option("de, en or pt: the language of a scan or an unclear source.")
    ] = None,
    cache_duration: Annotated[
        int | None, _option("Until it is outdated. Default: 90.", metavar="DAYS")
    ] = None,
    extraction_method: Annotated[str, _option("auto (default), api, scrape, pdf or ai.")] = "auto",
    validate_immediately: Annotated[bool, _option("Validate and write the report (default).")] = True,
    create_backup: Annotated[bool, _option("Keep the version that is replaced (default).")] = True,
    translation: Annotated[bool | None, _option("Translate it; needs a language model.")] = None,
    ai_enhancement: Annotated[bool | None, _option("Technical terms; needs a language model.")] = None,
    include_examples: Annotated[bool | None, _option("Sample questions; needs a language model.")] = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Get an official curriculum and write it to data/curriculum."""
    from examloom.curriculum_fetching import fetch_curriculum

    async def work() -> dict[str, Any]:
        job = FetchCurriculum.model_validate(
            context.params | {"grade": None, "grades": grade, "source": None}
        )
        async with _client(workspace) as client:
            return await fetch_curriculum(client, job, source)

    _finish(run(work(), as_json), as_json)


@app.command("import")
def import_files(
    files: Annotated[list[Path], typer.Argument(metavar="FILE…", help="Curricula as YAML.")],
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Use a curriculum that you wrote or were given."""
    from examloom.curriculum_fetching import results_of

    async def work() -> dict[str, Any]:
        async with _client(workspace) as client:
            jobs = [ImportCurriculum(file=await client.upload(path)) for path in files]
            return summed_up([result for job in jobs for result in await results_of(client, job)])

    _finish(run(work(), as_json), as_json)


@app.command("list")
def list_stored(workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """List the fetched and imported curricula. `examloom topics` lists the built-in ones."""

    async def work() -> None:
        async with _client(workspace) as client:
            stored = (await client.query(CurriculaQuery(), CurriculumList)).curricula
        rows = [display.row(one, client.workspace.root) for one in stored]
        print_json(rows) if as_json else display.show_rows(rows)

    run(work(), as_json)


@app.command()
def show(
    context: typer.Context,
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the curriculum that a test for this class follows."""

    async def work() -> None:
        async with _client(workspace) as client:
            view = await client.query(CurriculumQuery(**_given(context)), CurriculumView)
            curriculum = Curriculum.model_validate_json(await client.download(view.curriculum))
        print_json(curriculum) if as_json else display.show_curriculum(curriculum, view.state)

    run(work(), as_json)


@app.command()
def diff(
    context: typer.Context,
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what the last refresh, import or edit changed."""

    async def work() -> None:
        async with _client(workspace) as client:
            found = await client.query(DiffQuery(**_given(context)), Diff)
        print_json(found) if as_json else display.show_diff(found)

    run(work(), as_json)


@app.command()
def compare(
    context: typer.Context,
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    with_region: Annotated[Text, _option("The region to compare with.", "--with-region", "--with")] = None,
    with_country: Annotated[Text, _option("Default: that region's country.")] = None,
    with_school_type: Annotated[Text, _option("Default: the same.")] = None,
    with_subject: Annotated[Text, _option("Default: the same.")] = None,
    with_grade: Annotated[Text, _option("Default: for pupils of the same age.")] = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the overlaps and gaps between two regions' curricula."""

    async def work() -> None:
        query = CompareQuery(**_given(context), other=ClassFields(**_given(context, "with_")))
        async with _client(workspace) as client:
            found = await client.query(query, Comparison)
        print_json(found) if as_json else display.show_comparison(found)

    run(work(), as_json)


@app.command()
def template(
    context: typer.Context,
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    workspace: WorkspaceOption = None,
) -> None:
    """Print a YAML file to fill in and import."""
    from examloom_fetcher import yaml_file
    from examloom_school.resolve import resolve_classroom

    async def work() -> None:
        print(yaml_file.template(resolve_classroom(ClassFields(**_given(context)))).decode(), end="")

    run(work())


@app.command()
def remove(
    context: typer.Context,
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Stop using your own curriculum for this class. Its file stays in the workspace."""

    async def work() -> None:
        async with _client(workspace) as client:
            outcome = await client.run(RemoveCurriculum(**_given(context)))
        if outcome.error:
            raise Refusal.of(outcome.error)
        print_json(outcome.result) if as_json else print(
            "Tests for this class no longer use your curriculum."
        )

    run(work(), as_json)
