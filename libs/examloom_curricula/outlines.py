"""Reads one class's part of an outline file. `data/README.md` describes the format."""

from collections.abc import Iterator
from functools import cache

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import CurriculumTopic, LearningObjective, Provenance, Standard
from examloom_curricula.registry import DATA, Outline
from examloom_curricula.tags import category_of, suits


@cache
def _sections(file: str) -> list[tuple[list[str], list[str]]]:
    """Each section's heading and its lines, which are parsed only for the grade that needs them."""
    blocks = ("\n" + (DATA / f"{file}.txt").read_text("utf-8")).split("\n# ")[1:]
    return [(heading.split(" | "), lines) for heading, *lines in map(str.splitlines, blocks)]


def _holds(spans: list[str], classroom: Classroom) -> bool:
    by_place = {place: span for place, _, span in (each.rpartition(":") for each in spans)}
    span = by_place.get(classroom.country_code) or by_place.get(classroom.school_band) or by_place.get("")
    if span is None or span == "-":
        return span is None
    first, _, last = span.partition("-")
    grade = classroom.level + 1 if classroom.country_code == "uk" else classroom.grade
    return int(first) <= grade <= int(last or first)


def _objectives(
    outline: Outline, heading: list[str], lines: list[str], classroom: Classroom
) -> Iterator[LearningObjective]:
    section_id, _, reference, *_ = heading
    for line in lines:
        head, *texts = line.split(" | ")
        number, bloom, *marks = head.split()
        tags = [mark.split("@") for mark in marks if not mark.startswith("@")]
        concepts = tuple(concept for concept, *spans in tags if _holds(spans, classroom))
        if _holds([mark[1:] for mark in marks if mark.startswith("@")], classroom) and suits(
            concepts, classroom
        ):
            yield LearningObjective.model_validate(
                {
                    "id": f"{section_id}-{number}",
                    "bloom_level": bloom,
                    "curriculum_ref": reference,
                    "concepts": concepts,
                    "provenance": Provenance(source=outline.file, location=reference, method="built_in"),
                    **_by_language("text", outline, texts),
                }
            )


def _by_language(field: str, outline: Outline, texts: list[str]) -> dict[str, str]:
    return {f"{field}_{language}": text for language, text in zip(outline.source, texts, strict=True)}


def topics(outline: Outline, classroom: Classroom) -> Iterator[CurriculumTopic]:
    for heading, lines in _sections(outline.file):
        section_id, grades, reference, title, *hours = heading
        if not _holds(grades.split(), classroom):
            continue
        if objectives := tuple(_objectives(outline, heading, lines, classroom)):
            yield CurriculumTopic.model_validate(
                {
                    "id": section_id,
                    "category": category_of(objectives),
                    "curriculum_ref": reference,
                    "learning_objectives": objectives,
                    "time_estimates": {"total_topic_hours": int(hours[0])} if hours else {},
                    **_by_language("name", outline, title.split(" / ")),
                }
            )


def headings(outline: Outline, classroom: Classroom) -> Iterator[Standard]:
    """The sections that only group others."""
    for (_, grades, reference, title, *_), lines in _sections(outline.file):
        if not lines and _holds(grades.split(), classroom):
            yield Standard(standard_id=reference, name=title)
