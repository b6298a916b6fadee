"""Which curriculum serves a request, and what its topics are in it."""

from collections.abc import Iterator
from dataclasses import dataclass

from examloom_contracts.brief import Brief
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.errors import Refusal
from examloom_contracts.research import ResolvedTopic
from examloom_curricula import builtin
from examloom_curricula.refusals import OTHER_GRADE
from examloom_curricula.tagging import tagged
from examloom_curricula.topics import named_in_passing, select


@dataclass(frozen=True)
class Choice:
    curriculum: Curriculum
    topics: tuple[ResolvedTopic, ...]
    warnings: tuple[str, ...] = ()


def choose(provided: Curriculum, brief: Brief) -> Choice:
    """The provided curriculum; a built-in one only for topics that the provided one lacks."""
    if _named_in_passing(provided, brief):
        general = builtin.general(brief.classroom)
        if general and (choice := _in_place_of(provided, general, brief)):
            return choice
    try:
        return _choice(tagged(provided, brief.classroom), brief)
    except Refusal as refusal:
        for substitute in _substitutes(provided, brief, refusal):
            if choice := _in_place_of(provided, substitute, brief):
                return choice
        raise


def _named_in_passing(provided: Curriculum, brief: Brief) -> bool:
    official = provided.curriculum_metadata.origin == "official"
    return official and any(named_in_passing(each, brief.classroom, brief.language) for each in brief.topics)


def _in_place_of(provided: Curriculum, substitute: Curriculum, brief: Brief) -> Choice | None:
    try:
        topics = _choice(substitute, brief).topics
    except Refusal:
        return None
    warning = (
        f"{provided.curriculum_metadata.source} does not cover '{', '.join(brief.topics)}' for this "
        f"class, so the test follows the built-in '{substitute.curriculum_metadata.source}'."
    )
    return Choice(substitute, topics, (warning,))


def _choice(curriculum: Curriculum, brief: Brief) -> Choice:
    topics = [select(curriculum, typed, brief.classroom, brief.locale) for typed in brief.topics]
    distinct = {(topic.concepts, topic.objectives): topic for topic in topics}
    return Choice(curriculum, tuple(distinct.values()))


def _substitutes(provided: Curriculum, brief: Brief, refusal: Refusal) -> Iterator[Curriculum]:
    classroom, origin = brief.classroom, provided.curriculum_metadata.origin
    official = builtin.find(classroom)
    if official and origin != "official":
        yield official
    # Mathematics builds grade on grade, so an official order stands. Science standards name few of the
    # topics that schools teach, and return to them.
    ordered = official and classroom.subject_code == "math" and refusal.problem.code == OTHER_GRADE
    ordered = ordered and not builtin.departs_by_custom(classroom)
    if origin != "general" and not ordered and (general := builtin.general(classroom)):
        yield general
