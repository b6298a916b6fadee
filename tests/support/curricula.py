"""Classes, and curricula of the kind that a fetch or a teacher supplies."""

from examloom_contracts.curriculum import Curriculum
from examloom_contracts.request import TestRequest
from examloom_school.resolve import resolve_request

BAYERN = {"country": "Germany", "region": "Bayern", "school_type": "Gymnasium"}
HESSEN = {"country": "Germany", "region": "Hessen", "school_type": "Gymnasium"}
USA = {"country": "USA"}
ENGLAND = {"country": "UK", "region": "England"}
BRAZIL = {"country": "Brazil"}


def brief_on(topic, place, grade, subject="Math", **fields):
    return resolve_request(TestRequest(**place, grade=grade, subject=subject, topic=topic, **fields))


def stored(sections, grade=6, subject="Mathematik", **metadata):
    """`sections` maps each title to its objectives' texts. Ids start afresh in every section."""
    topics = [
        {
            "id": f"t{number}",
            "name_de": title,
            "learning_objectives": [
                {"id": f"LO{at}", "text_de": text, "curriculum_ref": f"{number}.{at}", "wording": "official"}
                for at, text in enumerate(texts, 1)
            ],
        }
        for number, (title, texts) in enumerate(sections.items(), 1)
    ]
    usual = {"subject": subject, "grade": grade, "source": "Schulplan", "language": "de", "origin": "fetched"}
    return Curriculum.model_validate({"curriculum_metadata": HESSEN | usual | metadata, "topics": topics})
