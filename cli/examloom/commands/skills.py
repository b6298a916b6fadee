"""`examloom skills`."""

import textwrap
from typing import Annotated

import typer

from examloom.class_options import CountryOption, GradeOption, RegionOption, SchoolTypeOption, SubjectOption
from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run, say
from examloom_contracts.topics import ListSkills, SkillList

app = typer.Typer()


@app.command()
def skills(
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    topic: Annotated[list[str] | None, typer.Option(help="Only the skills of this topic.")] = None,
    language: Annotated[str | None, typer.Option(help="Of the examples: de, en or pt.")] = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the skills, with an example each, for `create --skills` and `--without`."""

    async def ask() -> SkillList:
        query = ListSkills(
            country=country,
            region=region,
            school_type=school_type,
            subject=subject,
            grade=grade,
            topic=tuple(topic or ()),
            language=language,
        )
        async with Client(workspace) as client:
            return await client.query(query, SkillList)

    rows = run(ask(), as_json).skills
    if as_json:
        print_json(rows)
        return
    if not rows:
        say("There is no skill for such a class and topic. 'examloom topics' lists what can be made.")
    for row in rows:
        source = "" if row.source == "skill" else f", {row.source}"
        print(f"{row.id}: {row.title} ({', '.join(row.objectives)}{source})")
        print(textwrap.indent(row.example, "    "), end="\n\n")
