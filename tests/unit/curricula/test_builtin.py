import html
import re
import zipfile
from collections import Counter

import pytest

from examloom_contracts.request import ClassFields
from examloom_curricula import builtin, progression
from examloom_curricula.registry import DATA
from examloom_curricula.tags import carried_by
from examloom_school.glossary import concepts
from examloom_school.spelling import words
from tests.support.curricula import BAYERN, BRAZIL, ENGLAND, HESSEN, USA, brief_on

OUTLINES = sorted(path for path in DATA.glob("*.txt") if path.stem != "prerequisites")


def room(place, grade, subject="Math"):
    return brief_on("any", place, grade, subject).classroom


def ids(curriculum):
    return [objective.id for objective in curriculum.objectives()]


def objective_lines(path):
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def test_bayern_7_has_the_sections_and_counts_of_the_real_plan():
    curriculum = builtin.find(room(BAYERN, 7))
    counts = Counter(objective.curriculum_ref for objective in curriculum.objectives())
    assert counts == {"M7 1.1": 4, "M7 1.2": 5, "M7 2.1": 3, "M7 2.2": 4, "M7 3": 4, "M7 4": 3, "M7 5": 9}
    assert sum(topic.time_estimates["total_topic_hours"] for topic in curriculum.topics) == 112


def test_england_has_the_counts_of_the_real_programme():
    counts = [len(ids(builtin.find(room(ENGLAND, year)))) for year in range(1, 7)]
    assert counts == [18, 34, 33, 42, 47, 49]
    assert len({each for year in (7, 8, 9) for each in ids(builtin.find(room(ENGLAND, year)))}) == 65


def test_key_stage_3_brings_harder_concepts_in_later():
    taught = progression.grades_by_concept(room(ENGLAND, 7))
    assert (taught["pythagoras"][0], taught["right_triangle_trigonometry"][0]) == (8, 9)


@pytest.mark.parametrize("path", OUTLINES, ids=lambda path: path.stem)
def test_outlines_name_only_concepts_of_the_glossary(path):
    for line in objective_lines(path):
        named = [mark.partition("@")[0] for mark in line.split(" | ")[0].split()[2:] if mark[0] != "@"]
        assert named
        assert all(map(concepts.exists, named)), line


def test_prerequisites_name_only_concepts_of_the_glossary():
    for concept, needed in progression.prerequisites().items():
        assert all(map(concepts.exists, (concept, *needed))), concept


def test_no_summary_shares_eight_words_in_a_row_with_an_official_text(shared):
    def runs(text):
        found = words(text)
        return {tuple(found[at : at + 8]) for at in range(len(found) - 7)}

    sources = shared / "sources"
    with zipfile.ZipFile(sources / "de-bayern/curriculum_all.xlsx") as book:
        cells = book.read("xl/sharedStrings.xml").decode().split("<si>")
    pages = ["de-bayern/gymnasium-7-mathematik.html", "uk-england/mathematics-programmes-of-study.html"]
    ours = {
        run for path in OUTLINES for line in objective_lines(path) for run in runs(line.split(" | ", 1)[1])
    }
    assert len(ours) > 1000
    for markup in [*cells, *((sources / page).read_text("utf-8") for page in pages)]:
        assert not ours & runs(html.unescape(re.sub(r"<[^>]*>", " ", markup)))


def test_every_listed_class_has_objectives_with_distinct_ids():
    classes = list(builtin.classrooms())
    assert {each.country for each in classes} == {"Germany", "USA", "UK", "Brazil"}
    for classroom in classes:
        found = ids(builtin.best(classroom))
        assert len(set(found)) == len(found) > 0, classroom


@pytest.mark.parametrize(
    ("place", "grade", "subject"),
    [
        (HESSEN, 7, "Mathe"),
        (BAYERN | {"school_type": "Realschule"}, 7, "Mathe"),
        (BAYERN, 6, "Englisch"),
        (BAYERN, 6, "Deutsch"),
        (BAYERN, 9, "Chemie"),
        ({"country": "UK", "region": "Scotland"}, "P5", "Maths"),
        (ENGLAND, 10, "Maths"),
    ],
)
def test_other_classes_get_an_outline_that_says_it_is_general(place, grade, subject):
    classroom = room(place, grade, subject)
    assert builtin.find(classroom) is None
    metadata = builtin.general(classroom).curriculum_metadata
    assert metadata.origin == "general"
    assert "unconfirmed" in metadata.warnings[0]


def test_a_subject_with_no_outline_has_no_curriculum():
    assert builtin.best(room(BAYERN, 7, "Latein")) is None


def test_northern_ireland_gets_the_english_year_of_the_same_age():
    irish = builtin.general(room({"country": "UK", "region": "Northern Ireland"}, 5))
    assert ids(irish) == ids(builtin.find(room(ENGLAND, 4)))


def test_a_basic_school_reaches_topics_later_than_a_gymnasium():
    slower = progression.grades_by_concept(room(HESSEN | {"school_type": "Hauptschule"}, 7))
    faster = progression.grades_by_concept(room(HESSEN, 7))
    assert slower["linear_systems"][0] > faster["linear_systems"][0]


@pytest.mark.parametrize(
    ("region", "subject", "expected"),
    [("Texas", "Math", "CCSS"), ("Texas", "Science", "NGSS"), ("California", "Math", None)],
)
def test_a_state_with_its_own_standards_is_told_what_stands_in(region, subject, expected):
    warnings = builtin.find(room(USA | {"region": region}, 7, subject)).curriculum_metadata.warnings
    assert [expected in warning for warning in warnings] == ([True] if expected else [])


def test_a_single_science_takes_only_its_part_of_the_standards():
    found = ids(builtin.find(room(USA, 10, "Chemistry")))
    assert "HS-PS1-7" in found
    assert "HS-LS3-1" not in found


def test_grade_9_leaves_the_third_high_school_course_for_later():
    ninth, eleventh = (carried_by(builtin.find(room(USA, grade)).objectives()) for grade in (9, 11))
    assert "quadratic_equations" in ninth
    assert "matrices" not in ninth
    assert "matrices" in eleventh


def test_brazil_has_the_official_wording_and_its_credit():
    curriculum = builtin.find(room(BRAZIL, 7))
    assert {objective.wording for objective in curriculum.objectives()} == {"official"}
    assert "CC BY 4.0" in curriculum.curriculum_metadata.credit


def test_a_listing_follows_the_fields_that_it_is_given():
    classes = list(
        builtin.classrooms(ClassFields(country="USA", region="Ohio", subject="Mathe", grade="7th"))
    )
    assert [(each.region, each.school_type, each.grade) for each in classes] == [("Ohio", "Middle School", 7)]
