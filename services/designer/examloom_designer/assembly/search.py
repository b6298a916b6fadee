"""Draws a small pool of candidates and picks the test from it, drawing more only while something is amiss."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

from examloom_contracts.base import Level
from examloom_designer.assembly.candidates import Candidate, drawn
from examloom_designer.assembly.goal import Goal, Selection
from examloom_designer.assembly.offers import Offer

USUAL_MINUTES = 3.5
ROUNDS = 10
POLISHING_ROUNDS = 2
"""After these, only a fault is worth more drawing."""
URGENCY = 8
"""From then on a fault counts this many times, so that in a narrow topic it outweighs all the repetition."""
TRIES_PER_CANDIDATE = 16
HEAT = 6


class Pool:
    def __init__(self, goal: Goal, seed: str, barred: frozenset[str]) -> None:
        self.goal = goal
        self.candidates: list[Candidate] = []
        self.random = Random(seed)
        self._barred = barred
        self._offers = self.random.sample(goal.offers, len(goal.offers))
        self._uses: Counter[object] = Counter()
        self._seen: dict[Offer, Candidate] = {}
        self._hits: Counter[tuple[Offer, Level]] = Counter()

    def grow(self, count: int, selection: Selection | None) -> None:
        shares = self.goal.rules(count)[0].target
        faults = selection.faults() if selection else {}
        for _ in range(count):
            have = Counter(candidate.level for candidate in self.candidates)
            # Easy questions earn few points each, so the pool needs more of them than their share.
            level = min(shares, key=lambda each: (have[each] + 1) / (shares[each] + 10 * (each == "easy")))
            if self.random.random() < 0.25:
                level = self.random.choice(list(shares))
            if offer := self._next_offer(level, self._wants(faults)):
                self._draw(offer, self._size(faults))

    def _wants(self, faults: dict[str, float]) -> int:
        """-1 for quicker questions, 1 for longer ones."""
        if "too_long" in faults or "points" in faults:
            return -1
        questions = self.goal.brief.questions
        each = self.goal.minutes / questions if questions else min(self.goal.minutes / 3, USUAL_MINUTES)
        return -1 if each < 0.7 * USUAL_MINUTES else 1 if each > 1.4 * USUAL_MINUTES else 0

    def _size(self, faults: dict[str, float]) -> int | None:
        wants = self._wants(faults)
        return self.random.choice({-1: (1, 1, 2, 2, None), 0: (None,), 1: (None, 4, 5, 6)}[wants])

    def _next_offer(self, level: Level, wants: int) -> Offer | None:
        uses = self._uses
        # While a level is missing altogether, no number of draws makes another form the better bet.
        lacking = 100 * all(candidate.level != level for candidate in self.candidates)

        def staleness(offer: Offer) -> float:
            seen = self._seen.get(offer)
            # What a form was written for counts as half a draw.
            chance = (self._hits[offer, level] + (offer.level == level) / 2) / (uses[offer] + 0.5)
            return (
                6 * (1 - chance)
                + lacking * (not chance)
                + 2 * uses[offer.skill, offer.form]
                + uses[offer]
                + 0.7 * uses[offer.skill]
                + 0.5 * uses[offer.type]
                - 2 * (offer.type == "calculation")
                + 2 * offer.aside
                + (offer.since < self.goal.recent)
                - 8 * (not all(uses[objective] for objective in offer.objectives))
                - 10 * (offer.own and uses[offer.skill] < 3)
                - (wants * seen.minutes / 2 if seen else 0)
            )

        # Looking at a sample keeps this quick where a wide topic has hundreds of offers.
        offers = [offer for offer in self._offers if not (offer.fixed and uses[offer])]
        return min(self.random.sample(offers, min(len(offers), 40)), key=staleness, default=None)

    def _draw(self, offer: Offer, size: int | None) -> None:
        self._uses.update((offer, (offer.skill, offer.form), offer.skill, offer.type, *offer.objectives))
        candidate = drawn(offer, str(self.random.random()), size, self.goal.brief)
        if candidate:
            self._seen[offer] = candidate
            self._hits[offer, candidate.level] += not candidate.beyond
            if candidate.tasks.isdisjoint(self._barred):
                self.candidates.append(candidate)


def assemble(pool: Pool, kept: Sequence[Candidate] = (), start: Sequence[Candidate] = ()) -> Selection:
    """The best selection found. It holds all of `kept`, and of `start` what is worth keeping."""
    goal, random = pool.goal, pool.random
    pool.candidates += start
    selection = Selection(goal, [*kept, *start])
    batch = max(10, round(2.2 * (goal.questions - len(kept))) + 5)
    for attempt in range(ROUNDS):
        pool.grow(batch if attempt == 0 else max(8, batch // 2), selection if attempt else None)
        urgency = URGENCY if attempt > POLISHING_ROUNDS else 1
        selection = _anneal(selection, pool.candidates, kept, random, urgency)
        if not selection.faults() and (attempt >= POLISHING_ROUNDS or selection.blemishes() < 1):
            break
    return selection


def _anneal(
    selection: Selection, pool: list[Candidate], kept: Sequence[Candidate], random: Random, urgency: float
) -> Selection:
    """Adds, drops and exchanges questions; while it is hot, also for the worse."""
    chosen = [member for member in selection.members if member not in kept]
    spare = [candidate for candidate in pool if candidate not in chosen]
    cost = selection.cost(urgency)
    best, least = list(selection.members), cost
    tries = TRIES_PER_CANDIDATE * min(len(pool), 40 + 2 * len(chosen))
    for turn in range(tries):
        move = random.random()
        entering = random.choice(spare) if spare and move > 0.15 else None
        leaving = random.choice(chosen) if chosen and move < 0.8 else None
        if not (entering or leaving):
            continue
        _exchange(selection, leaving, entering)
        changed = selection.cost(urgency)
        heat = HEAT * (1 - turn / tries) ** 2 * (1 + cost / 40)
        if changed > cost and random.random() >= math.exp((cost - changed) / heat):
            _exchange(selection, entering, leaving)
            continue
        cost = changed
        for candidate, source, target in ((entering, spare, chosen), (leaving, chosen, spare)):
            if candidate:
                source.remove(candidate)
                target.append(candidate)
        if cost < least:
            best, least = list(selection.members), cost
    return Selection(selection.goal, best)


def _exchange(selection: Selection, leaving: Candidate | None, entering: Candidate | None) -> None:
    if leaving:
        selection.remove(leaving)
    if entering:
        selection.add(entering)
