"""Which of a topic's skills are at its centre, going by the words that name it."""

from collections.abc import Sequence

from examloom_contracts.brief import Brief
from examloom_contracts.research import ResolvedTopic
from examloom_curricula.tags import with_descendants
from examloom_designer.skill import Skill
from examloom_school.glossary import concepts as glossary
from examloom_school.glossary.matching import read
from examloom_school.glossary.words import terms


def central(topic: ResolvedTopic, skills: Sequence[Skill], brief: Brief) -> list[Skill]:
    """A section called "Linear functions" may also hold inequalities, but the test is on its name."""
    reading = read(topic.typed, brief.classroom.subject_code, brief.language)
    if reading.share < 1:
        return list(skills)
    language, concepts = reading.language, with_descendants(reading.concepts)
    typed = set(terms(topic.typed, language))
    names = (
        glossary.get(each).name(locale) for each in reading.concepts for locale in (language, brief.locale)
    )
    usual = (set(terms(name, language)) for name in names)
    # "Two-step equations" is one of the glossary's terms for linear equations, and means less than they do.
    narrower = len(typed) > 1 and len(reading.concepts) == 1 and not any(typed <= name for name in usual)
    titled = [
        each for each in skills if narrower and typed <= set(terms(each.titles.get(language, ""), language))
    ]
    named = [each for each in skills if each.concepts and each.concepts[0] in concepts]
    named = named or [each for each in skills if not set(each.concepts).isdisjoint(concepts)]
    own = [each for each in skills if each.source == "own bank"]
    return [*(titled or named), *own] if titled or named else list(skills)
