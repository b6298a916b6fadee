from decimal import Decimal

import pytest

from examloom_contracts.checks import Solutions
from examloom_contracts.draft import Objective
from examloom_contracts.findings import Finding
from examloom_contracts.items import Criterion, Entry, Option, Part, Question, Step
from examloom_contracts.research import Research
from examloom_contracts.validation import ValidationReport
from examloom_validator.review.age import reading_year
from examloom_validator.review.report import review
from examloom_validator.review.rules import wording
from tests.support.school import brief_for, choice, draft_of, drill, two_steps, worked

ENGLISH = {"subject": "Geography"}
GERMAN = {"subject": "Physik", "country": "Bayern", "school_type": "Gymnasium"}
PORTUGUESE = {"subject": "Física", "country": "Brazil"}
OBJECTIVE = Objective(id="7.EE.B.4", text="Solve equations", curriculum_ref="CCSS.7.EE.B.4")


def provable(n=5, **changes):
    part = two_steps(n).model_copy(update={"check": Solutions(statements=("@1",))} | changes)
    return drill(part, objectives=(OBJECTIVE.id,))


def open_question(text, **fields):
    return Question(type="short_answer", parts=[Part(prompt=text, points=1, answer="yes")], **fields)


def found(*questions, research=None, objectives=(), **request):
    report = review(draft_of(*questions, brief=brief_for(**request), objectives=objectives), research)
    assert all(each.issue and each.suggestion for each in report.findings)
    return {each.code: each.severity for each in report.findings if each.code != "no_check"}


def research_with(**curriculum):
    return Research(
        research_session={"session_id": "s", "timestamp": "2026-01-01T00:00:00Z"},
        request={
            "country": "",
            "region": "",
            "school_type": "",
            "klassenstufe": 7,
            "subject": "",
            "topic": "",
        },
        topics=(),
        origin="official",
        matching="code",
        curriculum_data={"learning_objectives": [{"id": OBJECTIVE.id}], **curriculum},
        research_quality={"confidence_score": 1},
    )


def test_a_sound_draft_passes_all_seven_checks():
    report = review(draft_of(provable(1), provable(2), objectives=[OBJECTIVE]), research_with())
    assert {(each.status, each.score) for each in report.validation_results.by_name().values()} == {
        ("PASS", 100)
    }
    assert report.verification == {"Q1": "proved", "Q2": "proved"}
    assert ValidationReport.model_validate_json(report.model_dump_json()) == report


def test_one_wrong_answer_fails_the_draft_and_loses_its_label():
    report = review(draft_of(provable(1), provable(2, answer="$x = 6$")))
    assert (report.overall_status, report.sign_off.ready_for_next_stage) == ("FAIL", False)
    assert report.validation_results.accuracy_check.score < 100
    assert report.verification == {"Q1": "proved", "Q2": "unverified"}


def test_a_check_that_was_not_asked_for_has_no_score_and_proves_nothing():
    report = review(draft_of(provable(), brief=brief_for(validation_requirements="clarity")))
    scored = [name for name, each in report.validation_results.by_name().items() if each.score is not None]
    assert scored == ["clarity_check"]
    assert report.verification == {"Q1": "unverified"}


def test_a_document_without_key_or_objectives_is_not_checked_for_them():
    question = Question(type="essay", origin="document", parts=[Part(prompt="Describe a river.", points=5)])
    results = review(draft_of(question)).validation_results
    for check in (results.accuracy_check, results.curriculum_alignment, results.answer_key_validation):
        assert (check.status, check.score) == ("NOT_CHECKED", None)


def test_a_callers_finding_counts_like_our_own():
    extra = Finding(code="key_total", severity="major", issue="Totals differ.", suggestion="Mend.", line=4)
    report = review(draft_of(provable()), extra={"answer_key": [extra]})
    assert report.overall_status == "NEEDS_REVISION"
    assert report.validation_results.answer_key_validation.issues == (extra,)


def test_warnings_lower_a_score_but_not_below_its_gate():
    lazy = [choice(f"Which river is number {n}?", "Nile", "Rhine", "All of the above") for n in range(3)]
    clarity = review(draft_of(*lazy)).validation_results.clarity_check
    assert clarity.status == "PASS_WITH_WARNINGS"
    assert 90 <= clarity.score < 100


@pytest.mark.parametrize(
    ("code", "request_", "texts"),
    [
        ("all_of_the_above", ENGLISH, ["Which is wet?", "Rain", "Snow", "All of the above."]),
        ("all_of_the_above", GERMAN, ["Was leitet?", "Eisen", "Kupfer", "Alle genannten"]),
        ("none_of_the_above", PORTUGUESE, ["O que conduz?", "Ferro", "Vidro", "Nenhuma das anteriores"]),
        ("combined_options", ENGLISH, ["Which hold?", "I and II", "II and III", "I, II and III"]),
        ("negative_wording", ENGLISH, ["Which is not a river?", "Alps", "Nile", "Rhine"]),
        ("negative_wording", GERMAN, ["Was ist kein Metall?", "Holz", "Eisen", "Zinn"]),
        ("negative_wording", PORTUGUESE, ["O que não é metal?", "Vidro", "Ferro", "Cobre"]),
        ("absolute_wording", GERMAN, ["Was gilt für Holz?", "Es brennt", "Es sinkt immer", "Es rostet"]),
        ("vague_wording", ENGLISH, ["What are deserts like?", "Often dry", "Very wet", "Forested"]),
        ("longest_option", ENGLISH, ["What is a delta?", "Land that a river builds", "A hill", "A lake"]),
        ("word_cue", ENGLISH, ["What do glaciers carve?", "Glacier valleys", "Coral islands", "Sand dunes"]),
        ("grammar_cue", ENGLISH, ["Iceland is an", "island", "desert", "plain"]),
        ("convergence_cue", ENGLISH, ["Deserts are", "hot and dry", "hot and wet", "cold and dry"]),
        ("repeated_wording", ENGLISH, ["Why?", *(f"It is near the {x}" for x in ("sea", "pole", "lake"))]),
    ],
)
def test_each_flaw_of_a_choice_is_one_warning(code, request_, texts):
    assert found(choice(*texts), **request_) == {code: "minor"}


@pytest.mark.parametrize(
    "texts",
    [
        ["Which is **not** a river?", "Alps", "Nile", "Rhine"],
        ["It did not rain. Which river dried up?", "Todd", "Nile", "Rhine"],
        ["Which is cobalt?", "Co", "CO", "C"],
    ],
)
def test_a_sound_choice_has_no_finding(texts):
    assert found(choice(*texts), **ENGLISH) == {}


@pytest.mark.parametrize(
    ("code", "options"),
    [
        ("several_correct_options", [("Nile", True), ("Rhine", True), ("Alps", False)]),
        ("no_correct_option", [("Andes", False), ("Alps", False)]),
        ("duplicate_option", [("Nile", True), ("Alps", False), (" Alps", False)]),
    ],
)
def test_faulty_options_are_errors(code, options):
    listed = [Option(text=text, correct=right) for text, right in options]
    part = Part(prompt="Which is a river?", points=1, response="choice", options=listed)
    assert found(Question(type="multiple_choice", parts=[part]))[code] in ("major", "critical")


@pytest.mark.parametrize(
    ("places", "flagged"), [([1] * 7, True), ([0, 1, 2] * 3, True), ([0, 2, 2, 1, 0, 1, 2], False)]
)
def test_a_pattern_of_right_positions_is_reported(places, flagged):
    questions = [choice(f"Pick {n}.", "red", "green", "blue", right=place) for n, place in enumerate(places)]
    assert ("answer_position" in found(*questions)) is flagged


def test_repeats_and_give_aways_are_found():
    assert found(provable(), provable())["duplicate_question"] == "major"
    shown = open_question("Find the error.", working=[Step(math="3x + 5 = 20"), Step(math="x = 5")])
    assert "gives_away_answer" in found(provable(), shown)
    asks = choice("Which river flows through Egypt's capital?", "Upper Nile", "Lower Rhine", "Lower Congo")
    tells = open_question("The Upper Nile flows through Egypt's capital. Is it long?")
    assert "gives_away_answer" in found(asks, tells, **ENGLISH)


@pytest.mark.parametrize(
    ("language", "plain", "learned"),
    [
        (
            "en",
            "Tom has a red ball. He gives it to Ann.",
            "Photosynthetic organisms assimilate atmospheric carbon.",
        ),
        (
            "de",
            "Tom hat einen Ball. Er gibt ihn Ida.",
            "Elektromagnetische Induktion ermöglicht Energieübertragung.",
        ),
        (
            "pt",
            "Ana tem uma bola. Ela dá a bola a Rui.",
            "Organismos fotossintetizantes assimilam carbono atmosférico.",
        ),
    ],
)
def test_readability_tells_plain_from_learned_prose(language, plain, learned):
    assert reading_year(plain, wording(language)) < 3 < 12 < reading_year(learned, wording(language))


def test_language_and_numbers_are_judged_by_the_grade():
    winding = open_question("Tom has a bag " + "and Ann has a box " * 4 + "so who has more?")
    assert (found(winding, grade=1), found(winding, grade=7)) == ({"long_sentence": "minor"}, {})
    dense = open_question("Photosynthetic organisms assimilate atmospheric carbon. " * 10)
    assert "hard_to_read" in found(dense, grade=4)
    below_zero = drill(worked("$3 - 8$", "-5"))
    assert (found(below_zero, grade=3), found(below_zero, grade=7)) == ({"number_range": "minor"}, {})
    assert "number_range" in found(drill(worked("$4500 + 300$", "4800")), grade=1)
    assert "formal_address" in found(open_question("Berechnen Sie die Kraft."), **GERMAN)
    later = research_with(vocabulary_guidelines={"avoid_terms": ["Logarithm"]})
    assert "advanced_term" in found(open_question("What is a logarithm?"), research=later)


@pytest.mark.parametrize(
    ("code", "request_", "text"),
    [
        ("stereotype", {}, "Girls are bad at sums. Help Mia."),
        ("stereotype", GERMAN, "Technik ist Männersache."),
        ("sensitive_context", PORTUGUESE, "Rui compra 6 cervejas."),
        ("exclusive_context", {}, "How long is your yacht?"),
        ("assumed_religion", {}, "How tall is your church?"),
        ("offensive_term", GERMAN, "Ein Eskimo baut ein Haus."),
        ("foreign_currency", {}, "A pen costs 3 €."),
        ("one_sided_names", {}, "Liam, Noah, Ethan, Owen, Diego, Omar and Jack race."),
    ],
)
def test_bias_is_found_in_each_language(code, request_, text):
    assert list(found(open_question(text), **request_)) == [code]


def test_a_subject_may_study_what_a_sum_should_not_mention():
    assert found(open_question("Why was beer banned in 1920?"), subject="History") == {}


def test_alignment_needs_each_claimed_objective_and_no_other():
    stray = provable().model_copy(update={"objectives": ("8.G.B.7",)})
    assert found(stray, objectives=[OBJECTIVE]) == {"out_of_scope": "major", "objective_not_covered": "major"}


def test_counts_and_totals_must_be_those_asked_for():
    assert found(provable(), questions=10, points=50) == {"question_count": "major", "points_sum": "major"}
    assert found()["question_count"] == "critical"


@pytest.mark.parametrize(
    ("code", "part"),
    [
        ("notation", worked("$x + -3 = 5$", "x = 8")),
        ("raw_markup", worked("{name} adds $1 + 1$.", "2")),
        ("missing_answer", worked("$1 + 1$", "2", answer="")),
        ("rubric_sum", worked("$1 + 1$", "2", rubric=[Criterion(text="sum", points=Decimal("0.5"))])),
        ("missing_points", worked("$1 + 1$", "2", points=0, rubric=[])),
        (
            "wrong_answer",
            Part(points=1, response="match", entries=[Entry(text="a", answer="z")], targets=["y"]),
        ),
        ("wrong_answer", Part(points=1, response="order", entries=[Entry(text=t, answer="1") for t in "ab"])),
        ("wrong_answer", choice("Pick.", "red", "blue").parts[0].model_copy(update={"answer": "blue"})),
    ],
)
def test_faults_of_format_and_key_are_errors(code, part):
    assert found(drill(part))[code] in ("major", "critical")
