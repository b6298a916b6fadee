"""`examloom topics`."""

from itertools import groupby

import typer

from examloom.class_options import CountryOption, GradeOption, RegionOption, SchoolTypeOption, SubjectOption
from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run, say
from examloom_contracts.topics import ListTopics, TopicList, TopicRow

app = typer.Typer()


@app.command()
def topics(
    country: CountryOption = None,
    region: RegionOption = None,
    school_type: SchoolTypeOption = None,
    subject: SubjectOption = None,
    grade: GradeOption = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the topics on which a test can be made. Each row is a valid request for `create`."""

    async def ask() -> list[TopicRow]:
        query = ListTopics(
            country=country, region=region, school_type=school_type, subject=subject, grade=grade
        )
        rows: list[TopicRow] = []
        async with Client(workspace) as client:
            while True:
                page = await client.query(query, TopicList)
                rows += page.topics
                if page.next_offset is None:
                    return rows
                query = query.model_copy(update={"offset": page.next_offset})

    rows = run(ask(), as_json)
    if as_json:
        print_json(rows)
        return
    if not rows:
        say("There is no topic for such a class. Leave out an option to see the others.")
    for heading, group in groupby(rows, _class_name):
        print(heading, *(f"  {row.topic}" for row in group), sep="\n")


def _class_name(row: TopicRow) -> str:
    return f"{row.country}, {row.region}, {row.school_type}, {row.subject}, grade {row.grade}"
