"""A teacher's change to one question of a finished test. All the others stay as they are."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import cycle, islice
from random import Random

from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Question
from examloom_contracts.jobs import Edit
from examloom_designer.assembly.candidates import Candidate, drawn
from examloom_designer.assembly.offers import Offer
from examloom_designer.assembly.points import scaled
from examloom_designer.authoring.draw import LEVELS

TRIES = 120
ENOUGH = 8
NOTICEABLE = 0.3
"""The least change of score that makes a question easier or harder within its level."""
_DIRECTION = {"another": 0, "easier": -1, "harder": 1}


def edited(
    questions: Sequence[Question],
    edit: Edit,
    offers: Sequence[Offer],
    brief: Brief,
    seed: str,
    barred: frozenset[str],
) -> tuple[list[Question], list[int]]:
    """The questions, and for each the number of alternatives that were drawn."""
    if edit.question > len(questions):
        message = f"The test has no question {edit.question}. Choose one from 1 to {len(questions)}."
        raise Refusal("unknown_question", message, field="question")
    at, result = edit.question - 1, list(questions)
    if edit.action == "remove":
        if len(questions) == 1:
            raise Refusal("last_question", "A test needs at least one question. Replace it instead.")
        return result[:at] + result[at + 1 :], [0] * (len(result) - 1)
    present = [Candidate.of(question, brief) for question in questions]
    old, direction = present[at], _DIRECTION[edit.action]
    taken = barred.union(*(each.tasks for each in present))
    # The old task is in the seed, so that asking again goes on to further ones.
    draws = _draws(old, direction, offers, brief, Random(f"{seed}/{sorted(old.tasks)}"))
    found = list(islice((each for each in draws if each.tasks.isdisjoint(taken)), ENOUGH))
    if not found:
        wanted = "other" if edit.action == "another" else edit.action
        message = f"This topic has no {wanted} task for question {edit.question}. Keep it, or remove it."
        raise Refusal("no_other_question", message, field="question")
    new = min(found, key=lambda each: _misfit(each, old, direction, present))
    (result[at],) = scaled([new.question], _fair_points(new, old, direction))
    return result, [(len(found) - 1) * (position == at) for position in range(len(result))]


def _draws(
    old: Candidate, direction: int, offers: Sequence[Offer], brief: Brief, random: Random
) -> Iterator[Candidate]:
    aim, objectives = _aim(old, direction), set(old.question.objectives)
    ranked = sorted(
        random.sample(offers, len(offers)),
        key=lambda offer: (abs(LEVELS.index(offer.level) - aim), objectives.isdisjoint(offer.objectives)),
    )
    for offer in islice(cycle(ranked), TRIES):
        new = drawn(offer, str(random.random()), random.choice((None, len(old.question.parts))), brief)
        if new and (
            direction * (new.score - old.score) >= NOTICEABLE if direction else new.level == old.level
        ):
            yield new


def _aim(old: Candidate, direction: int) -> int:
    return max(0, min(len(LEVELS) - 1, LEVELS.index(old.level) + direction))


def _misfit(new: Candidate, old: Candidate, direction: int, present: Sequence[Candidate]) -> float:
    question = new.question
    return (
        20 * abs(LEVELS.index(new.level) - _aim(old, direction))
        + 10 * sum(len(new.echoes & each.echoes) for each in present)
        + 15 * new.beyond
        + 5 * len(set(old.question.objectives) - set(question.objectives))
        + 3
        * sum(
            (each.question.skill, each.question.form) == (question.skill, question.form) for each in present
        )
        + 6 * abs(new.minutes / old.minutes - 1)
        + 2 * abs(new.points / old.points - 1)
        + (question.skill != old.question.skill)
    )


def _fair_points(new: Candidate, old: Candidate, direction: int) -> Decimal:
    """The old points, so that the total stays, unless the work differs much. They may have been scaled."""
    share = new.minutes / old.minutes
    fair = old.points if 0.6 <= share <= 1.6 and not direction else old.points * share
    if direction and 0.7 <= new.points / fair <= 1.4:
        fair = new.points
    return Decimal(max(round(2 * fair), len(new.question.parts))) / 2
