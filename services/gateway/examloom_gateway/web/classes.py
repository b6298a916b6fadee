"""The part of a form that names a class. Each choice narrows those after it."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from aiohttp import web

from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields
from examloom_contracts.topics import ListTopics, TopicList
from examloom_gateway.http.desk import Desk
from examloom_gateway.web.rendering import remember
from examloom_school.choices import valid_choices
from examloom_school.resolve import resolve_classroom

FIELDS = ("country", "region", "school_type", "grade", "subject")
_COOKIE = "examloom_class"


@dataclass(frozen=True)
class ClassForm:
    chosen: dict[str, str]
    choices: dict[str, list[str]]
    topics: list[str]


def given_class(request: web.Request) -> Mapping[str, str]:
    """From the address, else the last one that this browser used."""
    return request.query if "country" in request.query else dict(parse_qsl(request.cookies.get(_COOKIE, "")))


def remember_class(response: web.StreamResponse, values: Mapping[str, str]) -> None:
    remember(response, _COOKIE, urlencode({name: values.get(name, "") for name in FIELDS}))


async def class_form(desk: Desk, given: Mapping[str, str], *, only_makeable: bool) -> ClassForm:
    chosen: dict[str, str] = {}
    choices: dict[str, list[str]] = {name: [] for name in FIELDS}
    given, topics = _as_listed(given), dict[str, list[str]]()
    for name in FIELDS:
        choices[name] = valid_choices(name, ClassFields.model_validate(chosen))
        if name == "subject":
            topics = await _topics_by_subject(desk, chosen)
            if only_makeable and topics:
                choices[name] = [subject for subject in choices[name] if subject in topics]
        if value := _kept(name, given.get(name, ""), choices[name]):
            chosen[name] = value
        else:
            break
    return ClassForm(chosen, choices, topics.get(chosen.get("subject", ""), []))


def _as_listed(given: Mapping[str, str]) -> Mapping[str, str]:
    """A link may name a class loosely, as the command line does."""
    with contextlib.suppress(Refusal, ValueError):
        room = resolve_classroom(
            ClassFields.model_validate({name: given.get(name) or None for name in FIELDS})
        )
        names = {"country": room.country, "region": room.region, "school_type": room.school_type}
        labels = valid_choices("grade", ClassFields.model_validate(names))
        fields = names | {"subject": room.subject}
        grade = next(
            label
            for label in labels
            if resolve_classroom(ClassFields(**fields, grade=label)).grade == room.grade
        )
        return fields | {"grade": grade}
    return given


def _kept(name: str, value: str, choices: list[str]) -> str:
    if value in choices:
        return value
    obvious = len(choices) == 1 or (name == "region" and choices[:1] in (["Common Core"], ["Nacional"]))
    return choices[0] if obvious else ""


async def _topics_by_subject(desk: Desk, chosen: dict[str, str]) -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    # With no designer running the form still works; it only suggests nothing.
    with contextlib.suppress(Refusal):
        for row in (await desk.ask(ListTopics.model_validate(chosen), TopicList)).topics:
            topics.setdefault(row.subject, []).append(row.topic)
    return topics
