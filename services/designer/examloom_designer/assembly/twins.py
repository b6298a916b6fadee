"""A test on another's blueprint: the same skills, forms, points and difficulty, with other numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from zlib import crc32

from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Question
from examloom_designer.assembly.candidates import Candidate, drawn, formulas_of
from examloom_designer.assembly.offers import Offer
from examloom_designer.assembly.points import with_points
from examloom_designer.assembly.positions import shifted
from examloom_school.balance import time_window

TRIES = 80
ENOUGH_TRIES = 8
"""After these, a twin that differs only a little in its work is taken."""
SERIOUS = 100


@dataclass(frozen=True)
class Twins:
    questions: list[Question]
    alternatives: list[int]
    repeated: list[int]
    """The numbers of the questions for which nothing new could be drawn."""


class _Parallel:
    """The new test as it grows, and what its next question must keep clear of."""

    def __init__(
        self, originals: Sequence[Candidate], brief: Brief, barred: frozenset[str], taken: frozenset[str]
    ) -> None:
        self._brief, self._window, self._tasks = brief, time_window(brief), barred
        self._known = taken.union(*(each.tasks for each in originals))
        self._echoes = formulas_of(each.question for each in originals)
        self._planned = self._minutes = sum(each.minutes for each in originals)

    def expect(self, originals: Sequence[Question], offers: Sequence[Offer]) -> None:
        """An item with parts to pick comes again in every version, and with it the facts that it reveals."""
        forms = {(question.skill, question.form) for question in originals}
        for offer in offers:
            if not offer.fixed and (offer.skill, offer.form) in forms:
                self._echoes |= offer.reveals

    def take(self, twin: Candidate, original: Candidate) -> None:
        self._minutes += twin.minutes - original.minutes
        self._tasks |= twin.tasks
        self._echoes |= twin.echoes

    def admits(self, twin: Candidate) -> bool:
        return twin.tasks.isdisjoint(self._tasks) and not twin.tasks <= self._known

    def in_time(self, twin: Candidate, original: Candidate) -> bool:
        minutes = self._minutes + twin.minutes - original.minutes
        return min(self._window.least, self._planned) <= minutes <= max(self._window.most, self._planned)

    def misfit(self, twin: Candidate, original: Candidate) -> float:
        return (
            3 * SERIOUS * (not self.in_time(twin, original))
            + SERIOUS * len(twin.tasks & self._known)
            + SERIOUS * twin.beyond
            + 10 * len(twin.echoes & self._echoes)
            + 3 * (set(twin.question.objectives) != set(original.question.objectives))
            + abs(twin.points - original.points) * (self._brief.points is None)
            + max(0.0, abs(twin.minutes / original.minutes - 1) - 0.15)
        )


def twins(
    models: Sequence[Question],
    offers: Sequence[Offer],
    brief: Brief,
    seed: str,
    barred: frozenset[str],
    kept: Mapping[int, Question],
    taken: frozenset[str] = frozenset(),
) -> Twins:
    """`kept` holds, by number, the twins that an earlier draft got right; `taken`, other versions' tasks."""
    originals = {model.number: Candidate.of(model, brief) for model in models}
    parallel, result = _Parallel(list(originals.values()), brief, barred, taken), Twins([], [], [])
    parallel.expect(models, offers)
    for number, question in kept.items():
        parallel.take(Candidate.of(question, brief), originals[number])
    for number, original in originals.items():
        if number in kept:
            result.questions.append(kept[number])
            result.alternatives.append(0)
            continue
        best, tried = _best(original, _alike(original, offers, brief, f"{seed}/{number}"), parallel)
        parallel.take(best, original)
        question = with_points(best.question, [part.points for part in original.question.parts])
        result.questions.append(shifted(question, original.question, crc32(seed.encode())))
        result.alternatives.append(tried)
        if best is original:
            result.repeated.append(number)
    return result


def _best(original: Candidate, draws: Iterator[Candidate], parallel: _Parallel) -> tuple[Candidate, int]:
    best, least, tried = original, float("inf"), 0
    for tried, twin in enumerate(draws):
        if parallel.admits(twin) and (misfit := parallel.misfit(twin, original)) < least:
            best, least = twin, misfit
        if least == 0 or (least < SERIOUS and tried >= ENOUGH_TRIES):
            break
    if original.question.origin == "bank" and parallel.in_time(original, original):
        # Another draft would find no other items, so a repeat is better than missing the duration.
        return (best if parallel.in_time(best, original) else original), tried
    return best, tried


def _alike(original: Candidate, offers: Sequence[Offer], brief: Brief, seed: str) -> Iterator[Candidate]:
    """Draws with the same level and number of parts."""
    model = original.question
    for attempt, offer in enumerate(_turns(model, offers, seed)):
        twin = drawn(offer, f"{seed}/{attempt}", len(model.parts), brief)
        if twin and twin.level == original.level and len(twin.question.parts) == len(model.parts):
            yield twin


def _turns(model: Question, offers: Sequence[Offer], seed: str) -> Iterator[Offer]:
    """The same form again and again, or once each a bank's other items of the same type."""
    own = [offer for offer in offers if offer.skill == model.skill]
    if not own:
        raise Refusal(
            "like_conflict",
            f"Question {model.number} of the test to follow is on '{model.title}', which this request's "
            "class, topic, types or skills rule out. Ask for the same as for that test, or leave out --like.",
            field="like",
        )
    if same := [offer for offer in own if offer.form == model.form and not offer.fixed]:
        # The level drawn at is not recorded. The one assessed is the likeliest, so it has most turns.
        likeliest = [offer for offer in same if offer.level == model.difficulty]
        return islice(cycle(likeliest * ENOUGH_TRIES + same), TRIES)
    others = [offer for offer in own if offer.type == model.type]
    return iter(sorted(others, key=lambda offer: crc32(f"{seed}/{offer.form}".encode()))[:TRIES])
