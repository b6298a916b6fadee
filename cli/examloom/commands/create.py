"""`examloom create`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from examloom.asking import ask_for_missing
from examloom.class_options import (
    CLASS_PANEL,
    CountryOption,
    GradeOption,
    RegionOption,
    SchoolTypeOption,
    SubjectOption,
)
from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, problem_of, run, say
from examloom.created import Created
from examloom.progress import show_created, show_step
from examloom.request_fields import canonical, read_request_file
from examloom_contracts.errors import Refusal

app = typer.Typer()

_TEST, _CONTENT, _SHEET, _SESSION = "The test", "Its content", "The sheet", "The session"


def _flag(panel: str, help_text: str, metavar: str = "TEXT") -> Any:
    return typer.Option(help=help_text, metavar=metavar, rich_help_panel=panel, show_default=False)


Text = str | None
Texts = list[str] | None


@app.command()
def create(
    context: typer.Context,
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    student_skill_level: Annotated[Text, _flag(CLASS_PANEL, "below_average, average or advanced.")] = None,
    topic: Annotated[Texts, _flag(_TEST, "A topic or an objective's code. Repeat it for several.")] = None,
    duration: Annotated[Text, _flag(_TEST, "Default: what suits the age, at most 45.", "MINUTES")] = None,
    questions: Annotated[Text, _flag(_TEST, "Exactly this many questions.", "N")] = None,
    points: Annotated[Text, _flag(_TEST, "Exactly this total.", "N")] = None,
    difficulty: Annotated[Text, _flag(_TEST, "easy, medium, hard or mixed (default).")] = None,
    variant: Annotated[Text, _flag(_TEST, "exam (default), quiz, practice or homework.")] = None,
    language: Annotated[Text, _flag(_TEST, "de, en or pt. Default: the country's.")] = None,
    versions: Annotated[Text, _flag(_TEST, "Parallel versions A, B, …, up to 40.", "N")] = None,
    types: Annotated[Texts, _flag(_CONTENT, "Only these question types, with commas.")] = None,
    skills: Annotated[Texts, _flag(_CONTENT, "Only these skills; see `examloom skills`.")] = None,
    without: Annotated[Texts, _flag(_CONTENT, "Skills that have not been taught.")] = None,
    aids: Annotated[Text, _flag(_CONTENT, "Permitted aids, such as a calculator.")] = None,
    instructions: Annotated[Text, _flag(_CONTENT, "Your wishes, for a language model.")] = None,
    material: Annotated[Texts, _flag(_CONTENT, "A text to ask about; needs a model.", "FILE")] = None,
    like: Annotated[Text, _flag(_CONTENT, "A make-up test on that test's blueprint.", "TEST_ID")] = None,
    avoid: Annotated[Texts, _flag(_CONTENT, "Repeat no task of that test.", "TEST_ID")] = None,
    seed: Annotated[Text, _flag(_CONTENT, "The same seed gives the same questions.", "N")] = None,
    title: Annotated[Text, _flag(_SHEET, "Your own title.")] = None,
    school_name: Annotated[Text, _flag(_SHEET, "Printed in the header.")] = None,
    logo: Annotated[Text, _flag(_SHEET, "An image for the header.", "FILE")] = None,
    theme: Annotated[Text, _flag(_SHEET, "default, colorful, minimal or accessible.")] = None,
    grading: Annotated[Texts, _flag(_SHEET, "A preset, lower bounds in percent, or none.")] = None,
    export: Annotated[Texts, _flag(_SHEET, "docx, qti, moodle, gift or pupil-json, with commas.")] = None,
    priority: Annotated[Text, _flag(_SESSION, "low, normal, high or urgent.")] = None,
    response_timeout: Annotated[
        Text, _flag(_SESSION, "Fail if an agent stalls this long.", "SECONDS")
    ] = None,
    target_completion: Annotated[Text, _flag(_SESSION, "Fail if not finished by then.", "TIME")] = None,
    request: Annotated[Path | None, _flag(_SESSION, "The fields as YAML or JSON; flags win.", "FILE")] = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a test and its answer key."""
    flags = {
        name: value
        for name, value in context.params.items()
        if name not in ("request", "workspace", "as_json")
    }
    try:
        fields = (read_request_file(request) if request else {}) | canonical(flags)
        if sys.stdin is not None and sys.stdin.isatty() and not as_json:
            fields = ask_for_missing(fields)
    except Refusal as refusal:
        created = Created(status="failed", error=refusal.problem)
    else:
        created = run(_create(workspace, fields))
    raise typer.Exit(show_created(created, as_json))


async def _create(workspace: Path | None, fields: dict[str, Any]) -> Created:
    try:
        async with Client(workspace, notify=say) as client:
            return await client.create(on_progress=show_step, **fields)
    except (Refusal, OSError) as error:
        return Created(status="failed", error=problem_of(error))
