"""Adds what our own reference data knows, marked as ours, to a fetched curriculum."""

from collections import Counter

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum, CurriculumTopic, Section
from examloom_school.countries import country_of
from examloom_school.glossary import concepts
from examloom_school.grading import default_grading
from examloom_school.locales import customs

_OURS = {"source": "Examloom's reference data, not the curriculum"}


def enrich(curriculum: Curriculum, classroom: Classroom) -> Curriculum:
    specifics, scale = _regional_specifics(classroom), _grading_scale(classroom)
    topics = tuple(
        topic.model_copy(
            update={
                "terminology": topic.terminology or _terminology(topic),
                "regional_specifics": topic.regional_specifics or specifics,
                "assessment_criteria": topic.assessment_criteria or _marked(scale | _bloom_shares(topic)),
            }
        )
        for topic in curriculum.topics
    )
    return curriculum.model_copy(update={"topics": topics})


def _marked(section: Section) -> Section:
    return _OURS | section if section else {}


def _terminology(topic: CurriculumTopic) -> Section:
    named = dict.fromkeys(concept for one in topic.learning_objectives for concept in one.concepts)
    terms = [
        {"german": concept.name("de"), "english": concept.name("en"), "portuguese": concept.name("pt")}
        for concept in map(concepts.get, named)
    ]
    return _marked({"terms": terms} if terms else {})


def _bloom_shares(topic: CurriculumTopic) -> Section:
    levels = Counter(one.bloom_level.lower() for one in topic.learning_objectives if one.bloom_level)
    shares = {level: round(100 * count / levels.total()) for level, count in levels.items()}
    return {"blooms_taxonomy": shares} if shares else {}


def _grading_scale(classroom: Classroom) -> Section:
    grading = default_grading(classroom)
    return {"grading_preset": grading.preset} if grading else {}


def _regional_specifics(classroom: Classroom) -> Section:
    country = country_of(classroom)
    local = customs(country.locales[country.language])
    return _marked(
        {
            "language": country.language,
            "formality_level": local.address(classroom.level),
            "notation_conventions": {
                "decimal_separator": local.decimal_separator,
                "multiplication": local.multiplication,
                "division": local.division,
            },
            "cultural_context": {"currency": local.currency, "measurement_system": local.measurement_system},
        }
    )
