"""What a test still needs: for each question its objective, type, level and points."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from examloom_contracts.base import Level
from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Question
from examloom_contracts.research import Research
from examloom_designer.assembly.candidates import Candidate
from examloom_designer.assembly.goal import Goal
from examloom_designer.authoring.draw import LEVELS
from examloom_designer.model_written.guide import Kind, guide
from examloom_school.excerpts import excerpt_with, excerpts
from examloom_school.pace import pace

MOST_SLOTS = 60
_LONGEST_SHARE = 0.4
"""Of a test's time, for one question."""


@dataclass(frozen=True)
class Slot:
    kind: Kind
    objective: str
    excerpt: str = ""
    """The part of the teacher's material that it is about."""
    aspect: str = ""
    rejected: Question | None = None
    reasons: tuple[str, ...] = ()
    parallel_to: Question | None = None


class Blueprint:
    def __init__(self, brief: Brief, research: Research, topics: Sequence[int], seed: str) -> None:
        """`topics` are the positions of those that the model is to write on."""
        self._brief, self._goal, random = brief, Goal(brief, ()), Random(seed)
        self._kinds = _kinds_for(brief)
        self._factor = pace().school_factor[brief.classroom.school_band]
        own = [research.topics[at].objectives for at in topics]
        self._objectives = [random.sample(each, len(each)) for each in own]
        self._excerpts = excerpts(each.text for each in research.material)
        self._place = random.random()

    def lacking(self, have: Sequence[Candidate], share: float = 1, least: int = 0) -> list[Slot]:
        """Slots that fill that share of the test, given what it has."""
        goal, wanted = self._goal, self._brief.questions
        points = Counter[Level]()
        types = Counter[str](each.question.type for each in have)
        cited = Counter(objective for each in have for objective in each.question.objectives)
        for each in have:
            points[each.level] += round(2 * each.points)
        minutes, count = sum(each.minutes for each in have), len(have)
        slots: list[Slot] = []
        while len(slots) < (wanted or MOST_SLOTS):
            full = count >= math.ceil(share * wanted) if wanted else minutes >= share * goal.minutes
            if full and len(slots) >= least:
                break
            kind = self._next_kind(points, types, hurried=minutes > goal.window.most)
            topic = min(self._objectives, key=lambda ids: sum(cited[each] for each in ids))
            objective = min(topic, key=cited.__getitem__)
            slots.append(Slot(kind, objective, self._next_excerpt()))
            points[kind.level] += int(2 * kind.points)
            types[kind.type] += 1
            cited[objective] += 1
            minutes, count = minutes + kind.minutes * self._factor, count + 1
        return slots

    def _next_kind(self, points: Counter[Level], types: Counter[str], *, hurried: bool) -> Kind:
        goal, wanted = self._goal, self._brief.questions
        usual = goal.minutes / self._factor / wanted if wanted else None
        longest = min(_LONGEST_SHARE * goal.window.most / self._factor, 2.2 * (usual or math.inf))
        kinds = [kind for kind in self._kinds if kind.minutes <= longest]
        kinds = kinds or [min(self._kinds, key=lambda kind: kind.minutes)]
        shares = goal.rules(wanted or MOST_SLOTS)[0].target
        level = min((kind.level for kind in kinds), key=lambda each: (points[each] + 2) / shares[each])

        def staleness(kind: Kind) -> float:
            misfit = kind.minutes if hurried else 2 * abs(math.log(kind.minutes / usual)) if usual else 0
            return types[kind.type] + misfit

        return min((kind for kind in kinds if kind.level == level), key=staleness)

    def _next_excerpt(self) -> str:
        # Steps of the golden ratio spread any number of questions evenly over a long text.
        self._place = (self._place + 0.618034) % 1
        return self._excerpts[int(self._place * len(self._excerpts))] if self._excerpts else ""

    def like(self, question: Question, level: Level | None = None) -> Slot:
        """The slot that a question fills, or one on its objective at another level."""
        aim = LEVELS.index(level or question.difficulty)

        def distance(kind: Kind) -> tuple[object, ...]:
            off, other = abs(LEVELS.index(kind.level) - aim), kind.type != question.type
            if level:
                return off, other, kind.minutes
            return other, kind.bloom != question.bloom, off

        known = [each for topic in self._objectives for each in topic]
        objective = next((each for each in question.objectives if each in known), known[0])
        excerpt = excerpt_with(question.quote, self._excerpts) or self._next_excerpt()
        return Slot(min(self._kinds, key=distance), objective, excerpt)


def _kinds_for(brief: Brief) -> list[Kind]:
    kinds = guide().kinds
    if not brief.types:
        calculates = brief.classroom.subject_code in guide().calculating_subjects
        # One quote cannot bear out four unrelated statements.
        kinds = tuple(kind for kind in kinds if not (brief.material and kind.type == "true_false"))
        return [kind for kind in kinds if (kind.type != "essay" if calculates else not kind.calculates)]
    if wanted := [kind for kind in kinds if kind.type in brief.types]:
        return wanted
    message = f"This topic has no question of the type {' or '.join(brief.types)}. Choose other --types."
    raise Refusal("no_such_type", message, guide().tasks, field="types")
