"""The teacher's explicit choices: applied to the offers, or refused with the conflict named."""

import math
from collections.abc import Mapping, Sequence

from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_designer.assembly.goal import Selection
from examloom_designer.assembly.offers import Offer
from examloom_designer.catalog import all_skills
from examloom_school.spelling import by_spelling, name_key, nearest


def narrowed(offers: Sequence[Offer], brief: Brief, names: Mapping[str, Sequence[str]]) -> list[Offer]:
    """`names` gives the titles of every skill that the offers hold, by id."""
    index, fitting = by_spelling(names), sorted({offer.skill for offer in offers})

    def ids(typed: Sequence[str], field: str) -> set[str]:
        for each in typed:
            # A teacher may keep one list of what has not been taught, for all topics.
            if name_key(each) not in index and (field == "skills" or name_key(each) not in _every_skill()):
                raise Refusal(
                    "unknown_skill",
                    f"This topic has no skill '{each}' for this class. 'examloom skills' lists them.",
                    nearest(each, index) or fitting,
                    field=field,
                )
        return {index[name_key(each)] for each in typed if name_key(each) in index}

    wanted = (ids(brief.skills, "skills") or set(fitting)) - ids(brief.without, "without")
    remaining = [offer for offer in offers if offer.skill in wanted]
    if not remaining:
        message = "--without leaves no skill for this topic. Leave out fewer."
        raise Refusal("no_skill_left", message, fitting, field="without")
    types = sorted({offer.type for offer in remaining})
    if brief.types and not set(brief.types) & set(types):
        message = f"This topic has no question of the type {' or '.join(brief.types)}. Choose other --types."
        raise Refusal("no_such_type", message, types, field="types")
    return [offer for offer in remaining if not brief.types or offer.type in brief.types]


def _every_skill() -> dict[str, str]:
    return by_spelling({skill.id: skill.titles.values() for skill in all_skills()})


def require_half_points(brief: Brief) -> None:
    if brief.points and (brief.points * 2) % 1:
        lower = math.floor(brief.points * 2) / 2
        message = f"Points are given in halves, so a test cannot have {brief.points}."
        raise Refusal("impossible_points", message, [f"{lower:g}", f"{lower + 0.5:g}"], field="points")


def conflict(selection: Selection) -> Refusal | None:
    """Why even the best selection will not do. Missed shares are left to the analyzer to report."""
    goal, faults, count = selection.goal, selection.faults(), len(selection.members)
    brief = goal.brief
    needed = math.ceil(brief.duration * selection.minutes / goal.window.most)
    if "points" in faults or (brief.points and brief.questions and 2 * brief.points < brief.questions):
        message = (
            f"{brief.points} points are too few for {brief.questions or count} questions, since each "
            "part earns at least half a point. Give more --points."
        )
        return Refusal(
            "too_few_points", message, [f"--points {math.ceil(selection.parts / 2)}"], field="points"
        )
    if brief.questions and ("too_long" in faults or "questions" in faults or "repeats" in faults):
        if "too_long" in faults or selection.minutes > goal.window.least:
            needed = math.ceil(max(needed, brief.duration + 1) * brief.questions / max(1, count))
            fitting = min(brief.questions - 1, int(count * min(1, goal.window.most / selection.minutes)))
            message = (
                f"{brief.questions} such questions take about {needed} minutes, not {brief.duration}. "
                "Ask for fewer --questions or a longer --duration."
            )
            remedies = [f"--questions {fitting}"] * (fitting > 0) + [f"--duration {needed}"]
            return Refusal("too_many_questions", message, remedies, field="questions")
        return _too_narrow(selection, f"{brief.questions} different questions", "fewer --questions")
    if "too_long" in faults or "topics" in faults or "questions" in faults:
        if brief.questions and brief.questions < len(goal.topics):
            message = f"{len(goal.topics)} topics need at least as many questions. Ask for more --questions."
            return Refusal(
                "too_few_questions", message, [f"--questions {len(goal.topics)}"], field="questions"
            )
        if count or brief.duration < 15:
            message = f"{brief.duration} minutes are too short for what was asked. Give a longer --duration."
            return Refusal(
                "too_short", message, [f"--duration {max(needed, brief.duration + 5)}"], field="duration"
            )
    if not count or "too_short" in faults or "repeats" in faults:
        return _too_narrow(
            selection, f"different questions for {brief.duration} minutes", "a shorter --duration"
        )
    return None


def _too_narrow(selection: Selection, wanted: str, remedy: str) -> Refusal:
    brief = selection.goal.brief
    limits = [f"--{name}" for name in ("avoid", "types", "skills", "without") if getattr(brief, name)]
    message = f"This topic does not have {wanted}{' under ' + ' and '.join(limits) if limits else ''}."
    return Refusal("topic_too_narrow", f"{message} Ask for {remedy}, or add a second --topic.", field="topic")
