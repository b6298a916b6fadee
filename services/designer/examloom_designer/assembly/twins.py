"""A test on another's blueprint: the same skills, forms, points and difficulty, with other numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Question
from examloom_designer.assembly.candidates import Candidate, drawn, formulas_of
from examloom_designer.assembly.offers import Offer
from examloom_designer.assembly.points import with_points
from examloom_designer.assembly.positions import shifted
from examloom_school.balance import time_window

TRIES = 60
ENOUGH_TRIES = 8
"""After these, a twin that only differs a little in its work is taken."""


@dataclass(frozen=True)
class Twins:
    questions: list[Question]
    alternatives: list[int]
    repeated: list[int]
    """The numbers of the questions for which nothing new could be drawn."""


def twins(
    models: Sequence[Question],
    offers: Sequence[Offer],
    brief: Brief,
    seed: str,
    barred: frozenset[str],
    kept: Mapping[int, Question],
) -> Twins:
    """`kept` holds, by number, the twins that an earlier draft got right."""
    originals = [Candidate.of(model, brief) for model in models]
    window, minutes = time_window(brief), sum(original.minutes for original in originals)
    room = max(0.0, window.most - minutes), max(0.0, minutes - window.least)
    settled = {number: Candidate.of(question, brief) for number, question in kept.items()}
    tasks = barred.union(*(each.tasks for each in settled.values()))
    known = frozenset().union(*(each.tasks for each in originals))
    echoes = formulas_of(models).union(*(each.echoes for each in settled.values()))
    drift = sum(
        settled[each.question.number].minutes - each.minutes
        for each in originals
        if each.question.number in settled
    )
    result = Twins([], [], [])
    for original in originals:
        model = original.question
        if model.number in kept:
            result.questions.append(kept[model.number])
            result.alternatives.append(0)
            continue
        best, least, attempt = original, float("inf"), 0
        for attempt, twin in enumerate(_alike(original, offers, brief, f"{seed}/{model.number}")):
            if twin.tasks.isdisjoint(tasks) and not twin.tasks <= known:
                moved = drift + twin.minutes - original.minutes
                misfit = (
                    100 * (not -room[1] <= moved <= room[0])
                    + 100 * len(twin.tasks & known)
                    + 10 * len(twin.echoes & echoes)
                    + 3 * (set(twin.question.objectives) != set(model.objectives))
                    + abs(twin.points - original.points) * (brief.points is None)
                    + max(0.0, abs(twin.minutes / original.minutes - 1) - 0.15)
                )
                if misfit < least:
                    best, least = twin, misfit
            if least == 0 or (least < 100 and attempt >= ENOUGH_TRIES):
                break
        result.alternatives.append(attempt)
        if best is original:
            result.repeated.append(model.number)
        drift += best.minutes - original.minutes
        tasks, echoes = tasks | best.tasks, echoes | best.echoes
        question = with_points(best.question, [part.points for part in model.parts])
        result.questions.append(shifted(question, model, crc32(seed.encode())))
    return result


def _alike(original: Candidate, offers: Sequence[Offer], brief: Brief, seed: str) -> Iterator[Candidate]:
    """Draws of the same form, or a bank's other items of the same type, with the same level and parts."""
    model = original.question
    own = [offer for offer in offers if offer.skill == model.skill]
    if not own:
        raise Refusal(
            "like_conflict",
            f"Question {model.number} of the test to follow is on '{model.title}', which this request's "
            "class, topic, types or skills rule out. Ask for the same as for that test, or leave out --like.",
            field="like",
        )
    same = [offer for offer in own if offer.form == model.form and not offer.fixed]
    same = same or [offer for offer in own if offer.type == model.type]
    same.sort(key=lambda offer: crc32(f"{seed}/{offer.form}".encode()))
    same.sort(key=lambda offer: offer.level != model.difficulty)
    for attempt in range(TRIES if same else 0):
        # The level drawn at is not recorded; the one assessed is the likeliest, so it has most turns.
        offer = (
            same[0]
            if attempt % 3 < 2 and not same[0].fixed
            else same[attempt // (3 - 2 * same[0].fixed) % len(same)]
        )
        twin = drawn(offer, f"{seed}/{attempt}", len(model.parts), brief)
        if twin and twin.level == original.level and len(twin.question.parts) == len(model.parts):
            yield twin
