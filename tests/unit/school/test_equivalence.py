import pytest

from examloom_school.grades import equivalent_grade, grade_at, read_grade, read_levels
from examloom_school.spelling import fold
from examloom_school.subjects import equivalent_subject, find_subject


def test_folding_drops_case_accents_and_invisible_marks():
    assert fold(" Equações do  1º\u00a0GRAU, Grö\u00adße") == "equacoes do 1o grau, grosse"


@pytest.mark.parametrize(
    ("label", "country", "level"),
    [
        ("5o Fundamental I", "Brazil", 5),
        ("6o Fundamental II", "Brazil", 6),
        ("6º ano do Ensino Fundamental 2", "Brazil", 6),
        ("3o Medio", "Brazil", 12),
        ("1a serie EM", "Brazil", 10),
        ("Pre-escola", "Brazil", 0),
        ("sixth grade", "USA", 6),
        ("6", "USA", 6),
        ("Pre-K", "USA", -1),
        ("Year 7", "UK", 6),
        ("S6", "UK", 12),
        ("Klasse 13", "Germany", 13),
    ],
)
def test_a_label_tells_its_country_and_level(label, country, level):
    grade = read_grade(label)
    assert (grade.country, grade.level) == (country, level)


@pytest.mark.parametrize("label", ["", "grade 47", "banana", "6 7"])
def test_nonsense_is_no_grade(label):
    assert read_grade(label) is None


@pytest.mark.parametrize("place", ["Brazil", "Germany", "England", "Scotland", "Wales", "Northern Ireland"])
def test_grades_map_to_the_usa_and_back(place):
    for level in range(-1, 13):
        there = equivalent_grade(grade_at(level, "USA").label, place)
        assert there.age_range == f"{level + 5}-{level + 6}"
        assert equivalent_grade(there.label, "USA", origin=place).level == level


def test_a_thirteenth_year_has_no_equivalent():
    assert equivalent_grade("Klasse 13", "USA") is None


@pytest.mark.parametrize(
    ("label", "levels"), [("KS3", (6, 7, 8)), ("Ensino Médio", (10, 11, 12)), ("K-2", (0, 1, 2)), ("x", ())]
)
def test_stages_and_bands_cover_several_levels(label, levels):
    assert read_levels(label) == levels


@pytest.mark.parametrize(
    ("brazil", "usa", "area"),
    [
        ("Matemática", "Math", "math"),
        ("Língua Portuguesa", "ELA", "ela"),
        ("Ciências", "Science", "science"),
        ("História", "Social Studies", "history"),
        ("Geografia", "Geography", "geography"),
    ],
)
def test_subjects_map_in_both_directions(brazil, usa, area):
    assert equivalent_subject(brazil, "USA").name == usa
    assert equivalent_subject(usa, "Brazil").name == brazil
    assert find_subject(brazil).area == find_subject(usa).area == area


def test_english_is_a_foreign_language_to_those_who_call_it_ingles():
    assert (find_subject("Ingles").area, find_subject("English").area) == ("english", "ela")
