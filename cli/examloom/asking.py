"""Asking at a terminal for what a request lacks."""

from typing import Any

import typer

from examloom.console import explain_problem, say
from examloom.request_fields import read_fields
from examloom_contracts.errors import Refusal
from examloom_school.choices import missing_fields, valid_choices

_ASKED = ("country", "region", "school_type", "subject", "grade", "topic")


def ask_for_missing(fields: dict[str, Any]) -> dict[str, Any]:
    known = {name: fields[name] for name in _ASKED if name in fields}
    while missing := missing_fields(read_fields(known)):
        name = missing[0]
        choices = valid_choices(name, read_fields(known))
        if choices:
            say(f"\n{', '.join(map(str, choices))}")
        answer = typer.prompt(name.replace("_", " ").capitalize(), err=True)
        try:
            missing_fields(read_fields(known | {name: answer}))
        except Refusal as refusal:
            explain_problem(refusal.problem)
        else:
            known[name] = answer
    return fields | known
