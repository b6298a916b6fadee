from decimal import Decimal

import pytest

from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields, TestRequest
from examloom_school.choices import missing_fields, valid_choices
from examloom_school.locales import paper_size, sheet_title
from examloom_school.resolve import resolve_classroom, resolve_request

BAYERN = {"country": "Germany", "region": "Bayern", "school_type": "Gymnasium", "grade": 7}


def brief(**fields):
    return resolve_request(TestRequest(**BAYERN | {"subject": "Mathematik", "topic": "Terme"} | fields))


@pytest.mark.parametrize(
    "fields",
    [
        {"country": " DEUTSCHLAND ", "region": "bavaria"},
        {"country": "de", "region": "BY", "school_type": "gym"},
        {"country": None},
        {"subject": "mathe"},
        *({"grade": grade} for grade in ("Klasse 7", "7th grade", "7. Klasse", "7b", "siebte Klasse", 7.0)),
        {"duration": "45 Minuten"},
        {"duration": "0,75 h"},
        {"difficulty": "gemischt", "variant": "Schulaufgabe", "language": "Deutsch"},
    ],
)
def test_a_request_as_people_type_it_equals_the_clean_one(fields):
    assert brief(**fields) == brief()


@pytest.mark.parametrize(
    ("country", "grade", "school_type", "expected"),
    [
        ("USA", "8th grade", None, ("Common Core", "Middle School", 8, 8)),
        ("U.S.A.", "K", None, ("Common Core", "Elementary School", 0, 0)),
        ("England", "Year 7", None, ("England", "Secondary School", 7, 6)),
        ("Scotland", "S1", None, ("Scotland", "Secondary School", 8, 7)),
        ("Northern Ireland", "P7", None, ("Northern Ireland", "Primary School", 7, 5)),
        ("Brasil", "7º ano", "ensino fundamental", ("Nacional", "Ensino Fundamental II", 7, 7)),
        ("Brazil", "sexto ano", None, ("Nacional", "Ensino Fundamental II", 6, 6)),
        ("Brazil", "1ª série EM", None, ("Nacional", "Ensino Médio", 10, 10)),
        ("Brazil", "2° ano", "ensino medio", ("Nacional", "Ensino Médio", 11, 11)),
        ("NRW", 3, None, ("Nordrhein-Westfalen", "Grundschule", 3, 3)),
        ("Berlin", 6, None, ("Berlin", "Grundschule", 6, 6)),
        ("baden wuerttemberg", 9, "RS", ("Baden-Württemberg", "Realschule", 9, 9)),
    ],
)
def test_region_and_school_type_default_where_they_are_implied(country, grade, school_type, expected):
    room = resolve_classroom(
        ClassFields(country=country, grade=grade, school_type=school_type, subject="maths")
    )
    assert (room.region, room.school_type, room.grade, room.level) == expected


@pytest.mark.parametrize(
    ("fields", "code", "suggestion"),
    [
        ({"grade": 47}, "invalid_grade", "Klasse 13"),
        ({"grade": "7,5"}, "invalid_grade", "Klasse 7"),
        ({"grade": -7}, "invalid_grade", "Klasse 1"),
        ({"school_type": "Grundschule", "grade": 9}, "grade_not_in_school", "Realschule"),
        ({"questions": 60, "duration": 10}, "too_many_questions", "--questions 2"),
        ({"questions": 10, "points": 2}, "too_few_points", "--points 10"),
        ({"region": "Bayren"}, "unknown_region", "Bayern"),
        ({"country": "Germny"}, "unknown_country", "Germany"),
        ({"subject": "Mathmatik"}, "unknown_subject", "Mathematik"),
        ({"school_type": "Stadtteilschule"}, "unknown_school_type", "Mittelschule"),
        ({"school_type": None}, "missing_field", "Gymnasium"),
        ({"versions": 41}, "invalid_versions", "40"),
        ({"duration": "-5"}, "invalid_duration", "5"),
        ({"duration": float("nan")}, "invalid_duration", "5"),
        ({"points": "1e999999999"}, "invalid_points", "1000"),
        ({"types": "multiple choise"}, "unknown_types", "multiple_choice"),
        ({"priority": "asap"}, "unknown_priority", "urgent"),
        ({"grading": "90,80"}, "invalid_grading", "strict"),
    ],
)
def test_a_refusal_offers_the_nearest_valid_choice(fields, code, suggestion):
    with pytest.raises(Refusal) as refusal:
        brief(**fields)
    assert refusal.value.problem.code == code
    assert suggestion in refusal.value.problem.suggestions


def test_amounts_and_lists_are_read_in_local_spelling():
    read = brief(points="10,0", duration="1h30", types=["MC, wahr/falsch"], export="Word")
    assert (read.points, read.duration) == (Decimal(10), 90)
    assert (read.types, read.exports) == (("multiple_choice", "true_false"), ("docx",))
    assert "60 minutes" in read.warnings[0]


@pytest.mark.parametrize(
    ("aids", "allowed"),
    [
        ("Taschenrechner, keine Formelsammlung", True),
        ("nicht programmierbarer Taschenrechner", True),
        ("calculadora", True),
        ("Geodreieck, kein Taschenrechner", False),
        ("calculators aren't allowed", False),
        ("non-calculator", False),
        ("none", False),
    ],
)
def test_the_aids_tell_whether_a_calculator_is_allowed(aids, allowed):
    assert brief(aids=aids).calculator is allowed


def test_defaults_follow_age_place_and_subject():
    young = brief(school_type=None, grade=2)
    assert (young.duration, young.grading) == (25, None)
    assert (brief().grading.preset, brief(region="Hessen").grading.preset) == ("bayern", "germany")
    assert brief(grade=12).grading.preset == "oberstufe"
    assert (sheet_title(brief()), sheet_title(brief(region="NRW"))) == ("Schulaufgabe", "Klassenarbeit")
    assert brief(subject="Englisch").locale == "en-GB"
    assert paper_size(brief(language="en-US")) == "A4"
    assert brief(questions=3).duration == 15


@pytest.mark.parametrize("country", ["Germany", "USA", "UK", "Brazil"])
def test_answering_each_missing_field_with_an_offered_choice_completes_a_request(country):
    request = TestRequest(country=country)
    while missing := missing_fields(request):
        answer = ("Terme",) if missing[0] == "topic" else valid_choices(missing[0], request)[-1]
        request = request.model_copy(update={missing[0]: answer})
    assert resolve_request(request).classroom.country == country


def test_every_offered_class_resolves_and_its_names_resolve_to_itself():
    for country in valid_choices("country"):
        for region in valid_choices("region", ClassFields(country=country))[:17]:
            place = {"country": country, "region": region, "subject": "Science"}
            for school in valid_choices("school_type", ClassFields(**place)):
                grades = valid_choices("grade", ClassFields(**place, school_type=school))
                for grade in (grades[0], grades[-1]):
                    room = resolve_classroom(ClassFields(**place, school_type=school, grade=grade))
                    assert (room.region, room.school_type) == (region, school)
                    assert resolve_classroom(ClassFields(**room.model_dump())) == room


def test_a_new_country_is_one_data_file(tmp_path, monkeypatch):
    (tmp_path / "countries").mkdir()
    (tmp_path / "countries/at.yaml").write_text(
        """
        name: Austria
        code: at
        language: de
        locales: {de: de-DE, en: en-GB, pt: pt-BR}
        region_word: Bundesland
        default_region: Wien
        regions: {Wien: {code: w}}
        school_types: {Volksschule: {code: vs, band: primary, grades: [1, 4]}}
        grade_systems:
          Austria:
            series: [{label: "{n}. Schulstufe", numbers: [1, 4], words: [schulstufe]}]
            stages: {Primarstufe: [1, 4]}
        grading: [{grades: [1, 4], preset: strict}]
        """
    )
    monkeypatch.setenv("EXAMLOOM_SCHOOL_DATA", str(tmp_path))
    room = brief(country="Austria", region=None, school_type=None, grade="3. Schulstufe").classroom
    assert (room.school_type, room.subject, room.level) == ("Volksschule", "Mathematik", 3)
