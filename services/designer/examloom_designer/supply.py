"""Everything that may be asked in one test."""

from collections.abc import Sequence

from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_designer.assembly.focus import central
from examloom_designer.assembly.offers import Offer, Syllabus, fitting_skills, skill_offers
from examloom_designer.assembly.wishes import narrowed
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.skill import Skill
from examloom_designer.topics import nearest_topics


def supply(syllabus: Syllabus, brief: Brief, own: Sequence[Skill] = ()) -> tuple[list[Offer], list[str]]:
    """The offers that the teacher's choices leave, and warnings about choices that had no effect."""
    offers, titles = _offered(syllabus, brief, own)
    if missing := _unserved(syllabus, offers):
        raise _not_available(missing, syllabus, brief)
    offers = narrowed(offers, brief, titles)
    if missing := _unserved(syllabus, offers):
        message = f"--skills, --without or --types leave nothing on '{missing}'. Allow more, or drop it."
        raise Refusal("no_skill_left", message, field="topic")
    absent = [kind for kind in brief.types if all(offer.type != kind for offer in offers)]
    return offers, [f"This topic has no question of the type {kind}." for kind in absent]


def partial_supply(syllabus: Syllabus, brief: Brief, own: Sequence[Skill]) -> list[Offer]:
    """Whatever there is, for a test in which a language model writes the rest."""
    offers, titles = _offered(syllabus, brief, own)
    if offers or brief.skills:
        offers = narrowed(offers, brief.model_copy(update={"types": ()}), titles)
    return [offer for offer in offers if not brief.types or offer.type in brief.types]


def _offered(
    syllabus: Syllabus, brief: Brief, own: Sequence[Skill]
) -> tuple[list[Offer], dict[str, list[str]]]:
    """With the titles of their skills, by id."""
    pupils = Pupils.of(brief.classroom, brief.locale, brief.calculator)
    skills = fitting_skills(syllabus, brief.classroom, brief.language, own)
    served = {skill: syllabus.assessed(skill, pupils.grade)[1] for skill in skills}
    centre = {
        skill
        for position, topic in enumerate(syllabus.topics)
        for skill in central(topic, [each for each in skills if position in served[each]], brief)
    }
    offers = [
        offer
        for skill in skills
        for offer in skill_offers(skill, syllabus, pupils, skill not in centre and not brief.skills)
    ]
    offered = {offer.skill for offer in offers}
    return offers, {each.id: list(each.titles.values()) for each in skills if each.id in offered}


def _not_available(typed: str, syllabus: Syllabus, brief: Brief) -> Refusal:
    asked = next(topic for topic in syllabus.topics if topic.typed == typed)
    nearest = nearest_topics(asked, brief.classroom, brief.language)
    remedy = "Choose one of these" if nearest else "'examloom topics' lists what can be made"
    message = (
        f"Examloom has no questions on '{typed}' for this class in this language. {remedy}, "
        "or add your own with 'examloom bank add'."
    )
    return Refusal("topic_not_available", message, nearest, field="topic")


def _unserved(syllabus: Syllabus, offers: list[Offer]) -> str:
    served = {position for offer in offers for position in offer.topics}
    return next((topic.typed for at, topic in enumerate(syllabus.topics) if at not in served), "")
