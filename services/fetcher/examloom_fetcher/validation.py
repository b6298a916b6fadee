"""Whether tests can be made from a curriculum, and how complete it is."""

from collections import Counter

from examloom_contracts.curriculum import Curriculum
from examloom_contracts.fetch import Validation
from examloom_school.glossary import concepts

COMPLETE_FROM = 80
_METADATA, _TOPICS, _SAMPLE_QUESTIONS = 15, 20, 5
_PER_TOPIC = {
    "learning_objectives": 20,
    "terminology": 10,
    "assessment_criteria": 10,
    "difficulty_recommendations": 10,
    "regional_specifics": 10,
}


def completeness(curriculum: Curriculum) -> int:
    """Each part of a topic counts by the share of topics that really have it."""
    topics = curriculum.topics
    filled = sum(weight for topic in topics for part, weight in _PER_TOPIC.items() if getattr(topic, part))
    score = _METADATA + (_TOPICS + filled / len(topics) if topics else 0)
    return round(score + (_SAMPLE_QUESTIONS if curriculum.sample_questions else 0))


def validate(curriculum: Curriculum) -> Validation:
    objectives, topics = list(curriculum.objectives()), curriculum.topics
    errors = [] if objectives else ["No topic has learning_objectives."]
    errors += [f"Objective {one.id} has no text." for one in objectives if not one.text("en").strip()]
    for kind, ids in (("objectives", [one.id for one in objectives]), ("topics", [one.id for one in topics])):
        errors += [f"{count} {kind} have the id {name}." for name, count in Counter(ids).items() if count > 1]
    named = dict.fromkeys(concept for one in objectives for concept in one.concepts)
    errors += [f"The glossary has no concept {name}." for name in named if not concepts.exists(name)]
    warnings = []
    for part in _PER_TOPIC:
        if lacking := sum(not getattr(topic, part) for topic in topics):
            warnings.append(f"{lacking} of {len(topics)} topics have no {part}.")
    if unplaced := sum(one.bloom_level is None for one in objectives):
        warnings.append(f"{unplaced} of {len(objectives)} objectives have no Bloom level.")
    if not curriculum.sample_questions:
        warnings.append("There are no sample questions.")
    score = completeness(curriculum)
    if score < COMPLETE_FROM:
        warnings.append(f"The curriculum is only {score} % complete.")
    return Validation(
        valid=not errors, errors=tuple(errors[:20]), warnings=tuple(warnings), completeness=score
    )
