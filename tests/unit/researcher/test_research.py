from datetime import date

import pytest
import yaml

from examloom_contracts.curriculum import Curriculum
from examloom_contracts.errors import Refusal
from examloom_contracts.research import Research
from examloom_curricula import builtin
from examloom_researcher.research import research, topic_of
from tests.support.curricula import BAYERN, BRAZIL, HESSEN, USA, brief_on, stored

SCHOOL_PLAN = {
    "Anteile": ["erweitern und kürzen Brüche", "addieren ungleichnamige Brüche"],
    "Geometrie": ["messen Winkel mit dem Geodreieck", "arbeiten sorgfältig"],
}


def researched(topic, place, grade, curriculum=None, **fields):
    brief = brief_on(topic, place, grade, **fields)
    return research(brief, curriculum or builtin.best(brief.classroom), "session")


@pytest.mark.parametrize(
    ("topic", "place", "grade", "reference"),
    [
        ("Lineare Gleichungen", BAYERN, 7, "M7 3"),
        ("Linear equations", USA, 8, "CCSS.MATH.CONTENT.8.EE.C.7"),
        ("Equações do 1º grau", BRAZIL, 7, "EF07MA18"),
    ],
)
def test_linear_equations_cite_each_curriculums_real_reference(topic, place, grade, reference):
    found = researched(topic, place, grade)
    assert found.objectives()[0].curriculum_ref == reference
    assert (found.matching, found.research_quality.warnings) == ("code", ())
    assert Research.model_validate_json(found.model_dump_json()) == found


def test_the_scope_comes_from_the_neighbouring_grades():
    found = researched("Lineare Gleichungen", BAYERN, 7)
    scope = found.curriculum_data.content_scope
    assert "Lineare Gleichungen" in scope.include
    assert {"Lineare Gleichungssysteme (erst Klasse 8)", "Quadratische Gleichungen (erst Klasse 9)"} <= set(
        scope.exclude
    )
    assert "Rechnen mit rationalen Zahlen" in scope.prerequisites
    assert "Quadratische Gleichungen" in found.curriculum_data.vocabulary_guidelines.avoid_terms


def test_negative_numbers_count_as_taught_only_once_the_curriculum_has_them():
    assert "compare_integers" not in researched("Fractions", USA, 5).concepts_taught
    assert "compare_integers" in researched("Circles", USA, 7).concepts_taught


def test_terms_notation_and_marks_are_local():
    data = researched("Lineare Gleichungen", BAYERN, 7).curriculum_data
    local = data.regional_specifics
    assert {"Gleichung", "Probe"} <= {term.german for term in data.terminology.mathematical_terms}
    assert (local.notation_conventions.decimal_separator, local.cultural_context.currency) == (",", "EUR")
    assert (local.grading_scale.best, local.grading_scale.passing, local.grading_scale.failing) == (
        1,
        4,
        (5, 6),
    )
    assert researched("Slope", USA, 8).curriculum_data.regional_specifics.grading_scale.type == "A-F"


def test_several_topics_share_one_document_and_one_title():
    brief = brief_on(["Slope", "Pythagoras", "slope!"], USA, 8)
    found = research(brief, builtin.find(brief.classroom), "session")
    assert topic_of(found, brief).name == "Slope and Pythagoras"
    assert {"8.EE.B.6", "8.G.B.7"} <= {objective.id for objective in found.objectives()}


def test_confidence_falls_with_a_typo_a_stand_in_and_a_general_outline():
    cases = [
        ("Linear equations", USA, 8),
        ("Linear equatoins", USA, 8),
        ("Linear equations", USA | {"region": "Texas"}, 8),
        ("Lineare Gleichungen", HESSEN, 8),
    ]
    qualities = [researched(*case).research_quality for case in cases]
    assert [quality.confidence_score for quality in qualities] == [0.95, 0.85, 0.76, 0.57]
    assert [quality.validation_checks.regional_specific for quality in qualities] == [
        True,
        True,
        False,
        False,
    ]
    assert [len(quality.warnings) for quality in qualities] == [0, 0, 1, 1]


def test_imported_wording_replaces_the_summary():
    brief = brief_on("8.G.B.7", USA, 8)
    found = research(
        brief, builtin.find(brief.classroom), "s", {"CCSS.MATH.CONTENT.8.G.B.7": "The real text."}
    )
    assert [(each.text, each.wording) for each in found.objectives()] == [("The real text.", "official")]
    assert (found.research_quality.sources_verified, found.research_quality.confidence_score) == (True, 1)


def test_a_stored_curriculum_is_matched_by_the_concepts_in_its_text():
    found = researched("Bruchrechnung", HESSEN, 6, stored(SCHOOL_PLAN))
    objectives = found.curriculum_data.learning_objectives
    assert [(each.curriculum_ref, each.concepts) for each in objectives] == [
        ("1.1", ("equivalent_fractions",)),
        ("1.2", ("add_subtract_fractions",)),
    ]
    assert (found.origin, found.matching) == ("fetched", "concept")


def test_a_broad_objective_covers_only_the_parts_that_suit_the_grade():
    found = researched("Gleichungen", HESSEN, 7, stored({"Algebra": ["lösen Gleichungen"]}, grade=7))
    concepts = found.curriculum_data.learning_objectives[0].concepts
    assert "linear_equations" in concepts
    assert "quadratic_equations" not in concepts


def test_a_topic_that_a_stored_curriculum_lacks_falls_back_with_a_warning():
    found = researched("Primzahlen", HESSEN, 6, stored(SCHOOL_PLAN))
    assert found.origin == "general"
    assert "Schulplan does not cover 'Primzahlen'" in found.research_quality.warnings[0]


def test_science_standards_give_way_to_the_outline_but_the_order_of_mathematics_stands():
    assert researched("Ohm's law", USA, 11, subject="Physics").origin == "general"
    with pytest.raises(Refusal, match="Klasse 8"):
        researched("Ungleichungen", BAYERN, 7)


def test_a_subject_outside_the_glossary_is_searched_by_its_words():
    plan = stored({"Normen": ["erklären den Utilitarismus", "prüfen Pflichten"]}, grade=10, subject="Ethik")
    found = researched("Utilitarismus", HESSEN, 10, plan, subject="Ethik")
    assert [each.curriculum_ref for each in found.objectives()] == ["1.1"]
    assert (found.topics[0].name, found.topics[0].category) == ("Utilitarismus", "general")


def test_a_curriculum_past_its_review_date_says_so():
    quality = researched(
        "Brüche", HESSEN, 6, stored(SCHOOL_PLAN, next_review=date(2020, 1, 1))
    ).research_quality
    assert quality.curriculum_current is False
    assert "2020-01-01" in quality.warnings[0]


def test_a_teachers_own_advice_is_kept_and_a_misshapen_part_is_passed_over():
    plan = stored(SCHOOL_PLAN).model_dump(mode="json")
    plan["topics"][0] |= {
        "content_scope": {"exclude": ["Doppelbrüche"]},
        "vocabulary_guidelines": {"max_sentence_length": "kurz", "required_terms": ["Nenner"]},
    }
    data = researched("Brüche", HESSEN, 6, Curriculum.model_validate(plan)).curriculum_data
    assert (data.content_scope.exclude, data.vocabulary_guidelines.required_terms) == (
        ("Doppelbrüche",),
        ("Nenner",),
    )
    assert data.vocabulary_guidelines.max_sentence_length == 18


def test_a_curriculum_file_by_someone_else_is_researched(shared):
    text = (shared / "samples/curricula/bayern_gymnasium_mathematik_7.yaml").read_text("utf-8")
    found = researched("Linear Equations", BAYERN, 7, Curriculum.model_validate(yaml.safe_load(text)))
    objectives = found.curriculum_data.learning_objectives
    assert [each.id for each in objectives] == ["LO1", "LO2", "LO3", "LO4"]
    assert all({"linear_equations", "equation_word_problems"} & set(each.concepts) for each in objectives)
