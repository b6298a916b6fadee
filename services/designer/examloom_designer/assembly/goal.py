"""What a test should be like, and how far a selection of questions is from that."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from examloom_contracts.brief import Brief
from examloom_designer.assembly.candidates import Candidate
from examloom_designer.assembly.offers import Offer
from examloom_school.balance import ShareRule, TimeWindow, VarietyRule, share_rule, time_window, variety_rule
from examloom_school.difficulty import difficulty_model

# What each shortfall costs.
FAULT = 200
UNFILLED_TIME = 160
BEYOND_RANGE = 40
MISSING_WISH = 25
MISSING_OBJECTIVE = 20
ECHO = 15
OVERUSED_FORM = 12
MISSING_TYPE = 8
REPEATED_FORM = 2.5
REPEATED_TASK = 7
"""For one form twice at one level, which reads like a single question cut in two."""
REPEATED_STORY = 6
"""For one problem that is told twice, say as a word problem and again as a claim."""
REPEATED_SOURCE = 1.5
"""For one kind of problem in two forms, say as a drill and again as a choice."""
REPEATED_TYPE = 0.5
REPEATED_SKILL = 0.7
NEEDLESS_REPEAT = 5
"""For a second question on one skill while another of the topic's skills has none."""
DISFAVOURED = 10
UNFITTING_POINT = 6
"""A replacement should be worth what was taken out, or the other questions' points must change too."""
REVISION = 8
# Scaling to the teacher's total moves the shares a little, so they are held inside their limits.
SHARE_MARGIN = 0.5
WRITTEN_SHARE, CALCULATED_SHARE, WRITTEN_FROM_GRADE = 0.6, 0.35, 5
"""Of an exam's points: for anything that the pupil writes out, and for plain calculations."""
YOUNG_UNTIL_GRADE, MISSING_WORKBOOK_TASK = 3, 12
"""The youngest pupils should find a picture and a row of plain exercises, as in their workbooks."""
ASIDE, FAR_ASIDE, ASIDE_SHARE = 25, 70, 0.2
"""For the points on skills that the topic's name does not mean, and again for those beyond that share."""
FILL = 0.6
"""Where in the time window a test should lie."""
PRIMARY_UNTIL_GRADE, PRIMARY_FILL, PRIMARY_QUESTION, PRIMARY_PART = 4, 0.75, 2.8, 1.2
"""Primary pupils get many short tasks: these minutes for a question and for a part."""
USUAL_QUESTION, USUAL_PART = 3.5, 2.2
MISSING_QUESTION, MISSING_PART = 3, 0.8


@dataclass(frozen=True)
class Goal:
    brief: Brief
    offers: Sequence[Offer]
    disfavoured: frozenset[tuple[str, str]] = frozenset()
    """The skills and forms of questions that a gate has just rejected."""

    @cached_property
    def window(self) -> TimeWindow:
        return time_window(self.brief)

    @cached_property
    def minutes(self) -> float:
        fill = PRIMARY_FILL if self.primary else FILL
        return self.window.least + fill * (self.window.most - self.window.least)

    @cached_property
    def primary(self) -> bool:
        return self.brief.classroom.level <= PRIMARY_UNTIL_GRADE

    @cached_property
    def questions(self) -> float:
        """With fewer than these, or fewer `parts`, a sheet looks thin."""
        return self.brief.questions or self.minutes / (PRIMARY_QUESTION if self.primary else USUAL_QUESTION)

    @cached_property
    def parts(self) -> float:
        return self.minutes / (PRIMARY_PART if self.primary else USUAL_PART)

    @cached_property
    def objectives(self) -> int:
        return len({objective for offer in self.offers for objective in offer.objectives})

    @cached_property
    def topics(self) -> frozenset[int]:
        return frozenset().union(*(offer.topics for offer in self.offers))

    @cached_property
    def skills(self) -> int:
        return len({offer.skill for offer in self.offers if not offer.aside})

    @cached_property
    def wished_skills(self) -> int:
        return self.skills if self.brief.skills else 0

    @cached_property
    def wished_types(self) -> int:
        return len({offer.type for offer in self.offers}) if self.brief.types else 0

    @cached_property
    def recent(self) -> int:
        """A skill that began before this grade is revision, beside the topic's newer ones."""
        return max(offer.since for offer in self.offers) - 1

    @cached_property
    def has_own(self) -> bool:
        """Whoever adds a bank expects to see it used."""
        return any(offer.own for offer in self.offers)

    @cached_property
    def _rules(self) -> dict[int, tuple[ShareRule, VarietyRule]]:
        return {}

    def rules(self, count: int) -> tuple[ShareRule, VarietyRule]:
        if count not in self._rules:
            self._rules[count] = share_rule(self.brief, count), variety_rule(self.brief, count)
        return self._rules[count]


class _Repeats:
    """Counts keys, and keeps the number of distinct ones and of pairs of equal ones up to date."""

    def __init__(self) -> None:
        self.counts: dict[object, int] = {}
        self.distinct = self.pairs = 0

    def change(self, keys: Iterable[object], by: int) -> None:
        counts = self.counts
        for key in keys:
            before = counts.get(key, 0)
            counts[key] = before + by
            if others := before - (by < 0):
                self.pairs += by * others
            else:
                self.distinct += by


class Selection:
    """Questions with running totals, so that trying an exchange costs little."""

    def __init__(self, goal: Goal, members: Iterable[Candidate] = ()) -> None:
        self.goal = goal
        self.members: list[Candidate] = []
        self.minutes = self.points = self._written = self._calculated = self._revised = 0.0
        self._pictured = self._practised = self._beyond = 0
        self._aside = 0.0
        self.parts = self._own = self._disfavoured = self._overused = 0
        self.by_level = {"easy": 0.0, "medium": 0.0, "hard": 0.0}
        self._by_demand = {"reproduction": 0.0, "connection": 0.0, "reflection": 0.0}
        self._by_topic: Counter[int] = Counter()
        self._forms, self._types, self._skills = _Repeats(), _Repeats(), _Repeats()
        self._objectives, self._tasks, self._echoes = _Repeats(), _Repeats(), _Repeats()
        self._stories, self._sources, self._alike = _Repeats(), _Repeats(), _Repeats()
        self._model = difficulty_model()
        self._gaps: list[float] = []
        for member in members:
            self.add(member)

    def add(self, candidate: Candidate) -> None:
        self.members.append(candidate)
        self._count(candidate, 1)

    def remove(self, candidate: Candidate) -> None:
        self.members.remove(candidate)
        self._count(candidate, -1)

    def _count(self, candidate: Candidate, by: int) -> None:
        points = by * candidate.points
        question, form = candidate.question, candidate.form
        self._gaps = []
        self.minutes += by * candidate.minutes
        self.points += points
        self.parts += by * len(question.parts)
        self._written += points * candidate.written
        self._calculated += points * (question.type == "calculation")
        self._revised += points * min(2, max(0, self.goal.recent - candidate.since))
        self._own += by * candidate.own
        self._aside += points * candidate.aside
        self._beyond += by * candidate.beyond
        self._pictured += by * candidate.pictured
        self._practised += by * candidate.practice
        self.by_level[candidate.level] += points
        self._by_demand[question.demand] += points
        self._disfavoured += by * (form in self.goal.disfavoured)
        self._overused += by * (self._forms.counts.get(form, 0) + (by > 0) > self._model.most_per_form)
        self._forms.change((form,), by)
        self._alike.change(((form, candidate.level),), by)
        self._sources.change((candidate.source,), by)
        self._stories.change(candidate.stories, by)
        self._types.change((question.type,), by)
        self._skills.change((question.skill,), by)
        self._objectives.change(question.objectives, by)
        self._tasks.change(candidate.tasks, by)
        self._echoes.change(candidate.echoes, by)
        for topic in candidate.topics:
            self._by_topic[topic] += by

    def faults(self) -> dict[str, float]:
        """How far it is from each thing that a gate or the teacher insists on; empty if it meets them all."""
        goal, brief, count = self.goal, self.goal.brief, len(self.members)
        shares = goal.rules(count)[0]
        gaps = {
            "questions": abs(count - (brief.questions or max(count, 1))),
            "too_long": 5 * (self.minutes / goal.window.most - 1),
            "too_short": 5 * (1 - self.minutes / goal.window.least) * goal.window.binding,
            "repeats": self._tasks.pairs,
            "topics": sum(not self._by_topic[topic] for topic in goal.topics),
            "points": (self.parts - 2 * float(brief.points)) / 4 if brief.points else 0,
            "shares": (max(self._share_gaps(shares)) - shares.tolerance + SHARE_MARGIN) / 40 * shares.binding,
        }
        return {name: gap for name, gap in gaps.items() if gap > 0}

    def blemishes(self) -> float:
        """What a teacher would notice, though no gate fails for it."""
        goal, count = self.goal, len(self.members)
        shares, variety = goal.rules(count)
        wishes = max(0, min(goal.wished_skills, count) - self._skills.distinct)
        wishes += max(0, min(goal.wished_types, count) - self._types.distinct)
        wishes += goal.has_own and not self._own
        return (
            MISSING_WISH * wishes
            + MISSING_OBJECTIVE * (goal.objectives - self._objectives.distinct)
            + BEYOND_RANGE * self._beyond
            + ECHO * self._echoes.pairs
            + OVERUSED_FORM * self._overused
            + MISSING_TYPE * max(0, variety.least_types - self._types.distinct)
            + DISFAVOURED * self._disfavoured
            + UNFILLED_TIME * max(0, 1 - self.minutes / goal.window.least)
            + max(0, max(self._share_gaps(shares)) - shares.tolerance) / 2
        )

    def cost(self, urgency: float = 1) -> float:
        """`urgency` multiplies the faults."""
        goal, brief, count = self.goal, self.goal.brief, len(self.members)
        faults, points = self.faults(), self.points or 1
        demands = self._model.demand_shares
        cost = urgency * FAULT * (len(faults) / 4 + sum(faults.values())) + self.blemishes()
        cost += REPEATED_FORM * self._forms.pairs + REPEATED_STORY * self._stories.pairs
        cost += REPEATED_SOURCE * self._sources.pairs + REPEATED_TASK * self._alike.pairs
        cost += ASIDE * self._aside / points + FAR_ASIDE * max(0, self._aside / points - ASIDE_SHARE)
        cost += MISSING_QUESTION * max(0, int(goal.questions) - count)
        cost += MISSING_PART * max(0, int(goal.parts) - self.parts) * (not brief.points)
        cost += NEEDLESS_REPEAT * max(0, min(count, goal.skills) - self._skills.distinct)
        cost += (REPEATED_TYPE * self._types.pairs + REPEATED_SKILL * self._skills.pairs) * 10 / (count + 1)
        cost += 30 * abs(self.minutes / goal.minutes - 1) + sum(self._share_gaps(goal.rules(count)[0])) / 5
        cost += sum(abs(100 * self._by_demand[kind] / points - demands[kind]) for kind in demands) / 10
        if brief.variant == "exam" and brief.classroom.level >= WRITTEN_FROM_GRADE:
            cost += 40 * max(0, WRITTEN_SHARE - self._written / points)
            cost += 40 * max(0, CALCULATED_SHARE - self._calculated / points)
        if brief.classroom.level <= YOUNG_UNTIL_GRADE:
            cost += MISSING_WORKBOOK_TASK * ((not self._pictured) + (not self._practised))
        cost += REVISION * self._revised / points
        if len(goal.topics) > 1:
            cost += 2 * (
                max(self._by_topic.values(), default=0) - min(self._by_topic[t] for t in goal.topics)
            )
        if brief.points:
            cost += 10 * min(1, abs(self.points / float(brief.points) - 1))
            cost += UNFITTING_POINT * abs(self.points - float(brief.points)) * bool(goal.disfavoured)
        return cost

    def _share_gaps(self, rule: ShareRule) -> list[float]:
        """Kept until the members change, as every cost asks three times."""
        if not self._gaps:
            points = self.points or 1
            self._gaps = [
                abs(100 * self.by_level[level] / points - aim) for level, aim in rule.target.items()
            ]
        return self._gaps
