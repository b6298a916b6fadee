"""From a brief and its research to a draft."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random

from examloom_contracts.base import Locale, now
from examloom_contracts.draft import Draft
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Question
from examloom_contracts.jobs import DesignDraft
from examloom_contracts.research import Research
from examloom_designer.assembly.candidates import Candidate, largest_in, tasks_of
from examloom_designer.assembly.edits import edited
from examloom_designer.assembly.goal import Goal, Selection
from examloom_designer.assembly.offers import Offer, Syllabus
from examloom_designer.assembly.points import scaled
from examloom_designer.assembly.positions import dealt
from examloom_designer.assembly.search import Pool, assemble
from examloom_designer.assembly.twins import Twins, twins
from examloom_designer.assembly.wishes import conflict, require_half_points
from examloom_designer.skill import Skill
from examloom_designer.supply import supply
from examloom_school.balance import time_window
from examloom_school.timing import estimate

_DEALT_IN_TURN = ("B", "C", "D", "E", "F")


@dataclass(frozen=True)
class Commission:
    """A job with the documents that it refers to."""

    job: DesignDraft
    research: Research
    previous: Draft | None = None
    like: Draft | None = None
    avoid: Sequence[Draft] = ()
    banks: Sequence[Skill] = ()
    """The owner's own."""

    @property
    def seed(self) -> str:
        return f"{self.job.brief.seed}/{self.job.version_label}/{self.job.draft_version}"

    def kept(self) -> list[Question]:
        """The previous draft's questions that no error names."""
        named = {finding.question_id for finding in self.job.findings if finding.is_error}
        return [each for each in self.previous.questions if each.id not in named] if self.previous else []

    def rejected(self) -> list[Question]:
        kept = {question.number for question in self.kept()}
        return [each for each in self.previous.questions if each.number not in kept] if self.previous else []

    @property
    def needs_model(self) -> bool:
        """Even where skills cover the topic."""
        brief, earlier = self.job.brief, filter(None, (self.previous, self.like))
        written = any(each.origin == "model" for draft in earlier for each in draft.questions)
        return written or bool(brief.instructions or brief.material)

    def barred(self) -> frozenset[str]:
        avoided = [question for draft in self.avoid for question in draft.questions]
        return tasks_of([*avoided, *self.rejected()], self.job.brief.locale)


@dataclass(frozen=True)
class Design:
    draft: Draft
    alternatives: Sequence[int]
    """For each question, how many others were drawn that could have taken its place."""


def design(commission: Commission) -> Design:
    brief = commission.job.brief
    require_half_points(brief)
    return design_from(commission, *supply(Syllabus.of(commission.research), brief, commission.banks))


def design_from(commission: Commission, offers: Sequence[Offer], warnings: list[str]) -> Design:
    job = commission.job
    if job.edit and commission.previous:
        earlier, barred = commission.previous.questions, commission.barred()
        questions, alternatives = edited(earlier, job.edit, offers, job.brief, commission.seed, barred)
    elif commission.like:
        made = _on_blueprint(commission, commission.like, offers)
        questions, alternatives = made.questions, made.alternatives
        warnings += [
            f"Question {number} is that of {commission.like.test_id}, as there is no other task of its kind."
            for number in made.repeated
        ]
    else:
        questions, alternatives = _assembled(commission, offers)
    warnings += _beyond_range(questions, offers, job.brief.locale)
    return drafted(commission, questions, alternatives, warnings)


def _beyond_range(questions: Sequence[Question], offers: Sequence[Offer], locale: Locale) -> list[str]:
    ranges = {offer.skill: offer.largest for offer in offers if offer.largest}
    return [
        f"Question {number} has numbers above {largest}, as this class has too few tasks within that range."
        for number, question in enumerate(questions, 1)
        if (largest := ranges.get(question.skill)) and largest_in(question, locale) > largest
    ]


def drafted(
    commission: Commission,
    questions: Sequence[Question],
    alternatives: Sequence[int],
    warnings: Sequence[str],
    owed: Iterable[str] = (),
) -> Design:
    """`owed` are objectives that the test claims although no question assesses them."""
    job, research = commission.job, commission.research
    if job.brief.points is not None and not job.edit:
        questions = scaled(questions, job.brief.points)
    cited = {objective for question in questions for objective in question.objectives}.union(owed)
    draft = Draft(
        test_id=job.test_id,
        draft_version=job.draft_version,
        version_label=job.version_label,
        created=now().date(),
        brief=job.brief,
        topic=job.topic,
        objectives=tuple(each for each in research.objectives() if each.id in cited),
        not_assessed=tuple(each for each in research.objectives() if each.id not in cited),
        curriculum_alignment=tuple(source.name for source in research.curriculum_data.official_sources),
        prerequisites=research.curriculum_data.content_scope.prerequisites,
        related_tests=job.related_tests,
        warnings=tuple(dict.fromkeys([*job.warnings, *warnings])),
        questions=tuple(each.model_copy(update={"number": at}) for at, each in enumerate(questions, 1)),
    )
    return Design(draft, alternatives)


def _assembled(commission: Commission, offers: Sequence[Offer]) -> tuple[list[Question], list[int]]:
    brief, seed, barred = commission.job.brief, commission.seed, commission.barred()
    by_form = {(offer.skill, offer.form): offer for offer in offers}
    earlier = [Candidate.of(q, brief, by_form.get((q.skill, q.form))) for q in commission.kept()]
    goal = Goal(brief, offers, frozenset((each.skill, each.form) for each in commission.rejected()))
    pool = Pool(goal, seed, barred)
    selection = assemble(pool, kept=earlier) if commission.rejected() else None
    if selection is None or selection.faults():
        # A fault of the whole test may lie in any question, so none is safe from exchange.
        selection = assemble(pool, start=earlier)
    if refusal := conflict(selection):
        raise refusal
    return arranged(selection, pool, earlier, seed)


def arranged(
    selection: Selection, pool: Pool, earlier: Sequence[Candidate], seed: str
) -> tuple[list[Question], list[int]]:
    """In order of difficulty. Those of `earlier` keep their points and the places of their options."""
    brief = selection.goal.brief
    members = sorted(selection.members, key=lambda each: each.score)
    fresh = dealt([each.question for each in members if each not in earlier], Random(seed))
    old = [each.question for each in members if each in earlier]
    if brief.points is not None:
        left = brief.points - sum(question.points for question in old)
        natural = sum(question.points for question in fresh)
        parts = sum(len(question.parts) for question in fresh)
        if fresh and max(Decimal(parts) / 2, natural / 3) <= left <= 3 * natural:
            fresh = scaled(fresh, left)
    arriving = iter(fresh)
    questions = [each.question if each in earlier else next(arriving) for each in members]
    others = [each.level for each in pool.candidates if each not in members]
    return questions, [others.count(each.level) for each in members]


def _on_blueprint(commission: Commission, like: Draft, offers: Sequence[Offer]) -> Twins:
    brief = commission.job.brief
    _require_same_frame(like, commission)
    kept = {question.number: question for question in commission.kept()} if commission.rejected() else {}
    taken = _in_earlier_versions(commission, like, offers)
    made = twins(like.questions, offers, brief, commission.seed, commission.barred(), kept, taken)
    if made.repeated and brief.avoid and not commission.job.version_label:
        numbers = ", ".join(map(str, made.repeated))
        message = (
            f"No new task is left for question {numbers} of that blueprint. Leave out --like or --avoid."
        )
        raise Refusal("topic_too_narrow", message, field="avoid")
    return made


def _in_earlier_versions(commission: Commission, like: Draft, offers: Sequence[Offer]) -> frozenset[str]:
    """Versions are designed side by side, and many forms are too small to leave their differing to chance.

    So the first drafts of the earlier ones are drawn again here, from their seeds. That work grows with the
    square of their number, which is why it stops after a few.
    """
    job, taken = commission.job, frozenset[str]()
    if job.version_label not in _DEALT_IN_TURN:
        return taken
    for label in _DEALT_IN_TURN[: _DEALT_IN_TURN.index(job.version_label)]:
        first = job.model_copy(update={"version_label": label, "draft_version": 1})
        earlier = replace(commission, job=first, previous=None)
        made = twins(like.questions, offers, job.brief, earlier.seed, earlier.barred(), {}, taken)
        taken |= tasks_of(made.questions, job.brief.locale)
    return taken


def _require_same_frame(like: Draft, commission: Commission) -> None:
    brief, count = commission.job.brief, len(like.questions)
    parts = sum(len(question.parts) for question in like.questions)
    minutes = sum(estimate(question, brief).minutes for question in like.questions)
    if brief.questions not in (None, count):
        clash, remedy = f"has {count} questions, not {brief.questions}", f"--questions {count}"
    elif minutes > time_window(brief).most and brief.duration < like.brief.duration:
        clash, remedy = f"is for {like.brief.duration} minutes", f"--duration {like.brief.duration}"
    elif brief.points is not None and 2 * brief.points < parts:
        clash, remedy = (
            f"has {parts} parts, too many for {brief.points} points",
            f"--points {like.total_points}",
        )
    else:
        return
    message = f"The test to follow, {like.test_id}, {clash}. Ask for the same, or leave out --like."
    raise Refusal("like_conflict", message, [remedy], field="like")
