import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examloom_contracts.errors import Refusal
from examloom_curricula import builtin, topics
from tests.support.curricula import BAYERN, BRAZIL, ENGLAND, USA, brief_on

BAYERN_EQUATIONS = ("BY-GYM-M7-3-1", "BY-GYM-M7-3-2", "BY-GYM-M7-3-3")


def select(typed, place, grade, **fields):
    brief = brief_on("any", place, grade, **fields)
    return topics.select(builtin.best(brief.classroom), typed, brief.classroom, brief.locale)


def refusal(typed, place, grade):
    with pytest.raises(Refusal) as caught:
        select(typed, place, grade)
    return caught.value.problem


@pytest.mark.parametrize(
    "typed", ["Lineare Gleichungen", "LINEARE  gleichungen", "Linerae Gleichungen", "Linear equations"]
)
def test_spellings_and_languages_of_a_topic_give_one_test(typed):
    found = select(typed, BAYERN, 7)
    assert (found.name, found.category, found.objectives) == (
        "Lineare Gleichungen",
        "algebra",
        BAYERN_EQUATIONS,
    )


def test_the_title_is_in_the_language_of_the_test():
    assert select("Lineare Gleichungen", BAYERN, 7, language="pt").name == "Equações do 1º grau"
    assert select("Kenngrößen von Daten", BAYERN, 7, language="en").name == "Averages and range"


def test_a_title_keeps_the_teachers_word_but_promises_no_number_range():
    assert select("bruchrechnung", BAYERN, 6).name == "Bruchrechnung"
    assert select("Addition within 10", USA, 1).name == "Addition within 10"


@pytest.mark.parametrize(
    ("typed", "place", "grade", "expected"),
    [
        ("7.EE.B.4", USA, 7, ("7.EE.B.4", "7.EE.B.4a", "7.EE.B.4b")),
        ("CCSS.MATH.CONTENT.6.RP.A.3.a", USA, 6, ("6.RP.A.3a",)),
        ("6.rp.1, 6.RP.A.2", USA, 6, ("6.RP.A.1", "6.RP.A.2")),
        ("ef07ma18", BRAZIL, 7, ("EF07MA18",)),
        ("(EF07MA18) Resolver problemas", BRAZIL, 7, ("EF07MA18",)),
        ("M7 3", BAYERN, 7, (*BAYERN_EQUATIONS, "BY-GYM-M7-3-4")),
        ("Lernbereich 3", BAYERN, 7, (*BAYERN_EQUATIONS, "BY-GYM-M7-3-4")),
        ("eng-y4-fr-1", ENGLAND, 4, ("ENG-Y4-FR-1",)),
    ],
)
def test_codes_and_references_name_their_objectives(typed, place, grade, expected):
    assert select(typed, place, grade).objectives == expected


def test_a_heading_gives_all_its_sections():
    assert len(select("Terme mit Variablen", BAYERN, 7).objectives) == 9


@pytest.mark.parametrize(
    ("typed", "place", "grade", "taught_in"),
    [
        ("Quadratische Gleichungen", BAYERN, 7, "Klasse 9"),
        ("M8 2", BAYERN, 7, "Klasse 8"),
        ("8.EE.C.7", USA, 7, "Grade 8"),
        ("Teorema de Pitágoras", BRAZIL, 6, "9º ano"),
        ("Roman numerals", ENGLAND, 8, "Year 3 to Year 5"),
    ],
)
def test_a_topic_of_another_grade_is_refused_naming_that_grade(typed, place, grade, taught_in):
    problem = refusal(typed, place, grade)
    assert problem.code == "topic_not_in_grade"
    assert f"is taught in {taught_in}" in problem.message
    assert all(select(suggestion, place, grade).objectives for suggestion in problem.suggestions)


@pytest.mark.parametrize(
    ("typed", "code", "cause"),
    [
        ("Quidditch", "unknown_topic", "no topic"),
        ("Chemical equations", "unknown_topic", "chemistry"),
        ("Differential equations", "topic_not_in_curriculum", "no objective"),
        ("8.EE.C.9", "unknown_code", "Check the code"),
        ("EF07MA18", "unknown_code", "Base Nacional"),
    ],
)
def test_an_unknown_topic_is_refused_with_valid_ones(typed, code, cause):
    problem = refusal(typed, USA, 8)
    assert (problem.code, cause in problem.message) == (code, True)
    assert problem.suggestions
    assert all(select(suggestion, USA, 8).objectives for suggestion in problem.suggestions)


def test_the_part_of_a_topic_that_the_grade_lacks_is_left_out_with_a_warning():
    found = select("Gleichungen und Ungleichungen", BAYERN, 7)
    assert (found.name, found.objectives) == ("Gleichungen", BAYERN_EQUATIONS)
    assert "Ungleichungen" in found.warnings[0]


def test_a_word_that_names_nothing_lowers_the_certainty_and_stays_out_of_the_title():
    found = select("Linear equations <script>", USA, 8)
    assert (found.name, found.certainty) == ("Linear equations", 0.67)
    assert "was read as" in found.warnings[0]


def test_a_later_grades_word_keeps_its_earlier_sense():
    assert "order_of_operations" in select("Terme", BAYERN, 5).concepts


def test_every_listed_topic_is_accepted_under_its_own_name():
    rows = list(topics.listing())
    assert len(rows) > 5000
    for classroom, name in rows[::3]:
        curriculum = builtin.best(classroom)
        locale = "en-GB" if classroom.country == "UK" else curriculum.curriculum_metadata.language
        found = topics.select(curriculum, name, classroom, locale)
        assert (found.name, found.certainty, found.warnings) == (name, 1, ()), classroom


@settings(max_examples=80)
@given(st.text(max_size=40) | st.text("78.EB-M rp,ºä(", max_size=14))
def test_any_text_gives_objectives_or_a_refusal(typed):
    try:
        assert select(typed, USA, 7).objectives
    except Refusal as refused:
        assert refused.problem.field == "topic"  # noqa: PT017  # either outcome is right
