"""Whole tests by other authors: sound as they stand in papers/, and with one fault planted at a time."""

from pathlib import Path

import pytest

from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields
from examloom_validator.checking.documents import Submission, check_documents
from tests.support.checking import errors, proved, read

PAPERS = Path(__file__).with_name("papers")


def paper(name, folder=PAPERS):
    key = folder / f"{name}_key.md"
    return (folder / f"{name}.md").read_text("utf-8"), key.read_text("utf-8") if key.exists() else None


@pytest.mark.parametrize(
    ("name", "questions", "points", "verified"),
    [
        ("de_bold", 5, 20, "Q1 Q2 Q3 Q5"),
        ("de_dotted", 2, 15, ""),
        ("de_parts", 3, 24, "Q1"),
        ("en_table", 3, 6, "Q1 Q2"),
        ("pt_partes", 4, 10, "Q1 Q2"),
        ("de_teile", 3, 10, "Q1 Q3"),
        ("en_headings", 6, 20, "Q1 Q2 Q3 Q5 Q6"),
        ("en_numbered", 7, 14, "Q1 Q2 Q3 Q4 Q5 Q6 Q7"),
        ("en_sections", 3, 9, ""),
        ("gb_marks", 5, 12, "Q1 Q2 Q3 Q4"),
        ("pt_objetiva", 4, 4, "Q1 Q2 Q3"),
        ("pt_prova", 5, 10, "Q1 Q2 Q3 Q4 Q5"),
    ],
)
def test_a_sound_test_passes_and_what_can_be_proved_is(name, questions, points, verified):
    test, key = paper(name)
    draft, report = read(test, key)
    assert (len(draft.questions), draft.total_points) == (questions, points)
    assert (errors(report), proved(report)) == ([], verified.split())
    assert errors(read(test)[1]) == []


@pytest.mark.parametrize(
    ("name", "in_key", "old", "new", "expected"),
    [
        ("de_bold", False, "(4 P.)", "(3 P.)", [("points_sum", "Q2")]),
        ("de_bold", False, "17–15", "18–15", [("grade_table", None)]),
        ("de_bold", False, "14–12", "13–12", [("grade_table", None)]),
        ("de_bold", False, "20–18", "24–18", [("grade_table", None)]),
        ("de_bold", True, "Gesamt: 20", "Gesamt: 24", [("key_total", None)]),
        ("de_bold", True, "b) −8\n", "", [("missing_answer", "Q1")]),
        ("de_bold", True, "**Aufgabe 3:** c)", "", [("missing_answer", "Q3")]),
        ("de_bold", True, "(6 Punkte)", "(5 Punkte)", [("points_differ", "Q2")]),
        ("de_bold", True, "= 8,40 €\n", "= 8,20 €\n", [("wrong_step", "Q4")]),
        ("de_teile", False, "| 3 | 3 | 10 |", "| 3 | 3 | 12 |", [("points_sum", None)]),
        ("de_parts", False, "(5 Punkte)", "(4 Punkte)", [("points_sum", "Q3")]),
        ("de_parts", False, "(je 2 Punkte)", "(je 3 Punkte)", [("points_sum", "Q1")]),
        ("de_parts", True, "**3/5**", "**2/5**", [("wrong_answer", "Q1")]),
        ("de_parts", True, "b) 9 : 0,75 = 12 Flaschen", "", [("missing_answer", "Q3")]),
        ("de_dotted", False, "2.2 (5 BE)", "2.2 (4 BE)", [("points_differ", "Q2"), ("points_sum", "Q2")]),
        ("en_table", True, "| 10 |", "| 6 |", [("wrong_answer", "Q1")]),
        ("pt_partes", False, "Valor: 3,0", "Valor: 2,0", [("points_sum", None)]),
        ("de_teile", False, "c) 630", "c) 530", [("wrong_answer", "Q1")]),
        ("en_headings", False, "question_count: 5", "question_count: 8", [("question_count", None)]),
        ("en_headings", True, "| 16-17 | B |\n| 14-15", "| 15-17 | B |\n| 14-14", [("grade_table", None)]),
        ("en_headings", True, "17 [2 points]", "17 [3 points]", [("points_differ", "Q4")]),
        ("en_headings", True, "answer: 2(x - 4)", "answer: 2(x - 5)", [("task_differs", "Q1")]),
        ("en_headings", True, "**Answer:** 3.33", "**Answer:**", [("missing_answer", "Q5")]),
        ("en_numbered", False, "has 7 questions", "has 9 questions", [("question_count", None)]),
        ("en_numbered", False, "B: 80-89%", "B: 83-89%", [("grade_table", None)]),
        ("en_numbered", False, "(8 points)", "(9 points)", [("points_sum", None)]),
        ("en_numbered", True, "| 5 | 17 | 2 |\n", "", [("missing_answer", "Q5")]),
        ("en_numbered", True, "| 5 | 17 | 2 |", "| 5 | 17 | 3 |", [("points_differ", "Q5")]),
        ("en_numbered", True, "| 1 | B |", "| 1 | F |", [("wrong_answer", "Q1")]),
        ("en_sections", True, "2) condensation\n", "", [("missing_answer", "Q1")]),
        ("en_sections", False, "Points: 9", "Points: 10", [("points_sum", None)]),
        ("gb_marks", False, "is 12.", "is 15.", [("key_total", None), ("points_sum", None)]),
        ("gb_marks", False, "is 4 marks", "is 5 marks", [("points_sum", "Q2"), ("points_sum", None)]),
        ("gb_marks", True, "3x − 10", "3x + 10", [("wrong_answer", "Q2")]),
        ("pt_objetiva", True, "2-C", "2-A", [("wrong_answer", "Q2")]),
        ("pt_objetiva", False, "2x = 8", "2x = 6", [("several_correct_options", "Q2")]),
        ("pt_prova", False, "(valor: 1,5)", "(valor: 1,0)", [("points_sum", None)]),
        ("pt_prova", False, "7,0 a 8,9", "7,0 a 9,2", [("grade_table", None)]),
        ("pt_prova", True, "y = 4", "y = 5", [("wrong_answer", "Q3")]),
        ("pt_prova", True, "{2, 3}\n", "{2, 3}\n6. x = 1\n", [("extra_answer", None)]),
    ],
)
def test_a_planted_fault_is_found_and_nothing_else(name, in_key, old, new, expected):
    files = list(paper(name))
    assert old in files[in_key]
    files[in_key] = files[in_key].replace(old, new)
    report = read(*files)[1]
    assert errors(report) == expected
    assert all(finding.file and finding.line for finding in report.findings)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_gives_the_same_findings_on_the_same_lines(encoding):
    test, key = (text.replace("−", "-").replace("→", "->") for text in paper("de_bold"))
    key = key.replace("c) 7/8", "c) 4/12")
    saved = [text.replace("\n", "\r\n").encode(encoding) for text in (test, key)]
    report = check_documents(Submission(("test.md", saved[0]), ("key.md", saved[1])))[1]
    assert [(f.code, f.part, f.file, f.line) for f in report.findings if f.is_error] == [
        ("wrong_answer", "c", "key.md", 6)
    ]


def test_only_the_requested_checks_run():
    test, key = paper("de_bold")
    report = read(test.replace("17–15", "18–15"), key, requirements=["factual_accuracy"])[1]
    assert (errors(report), report.validation_results.format_check.status) == ([], "NOT_CHECKED")


def test_the_request_overrides_the_class_and_a_wrong_class_is_refused():
    test, key = paper("de_bold")
    draft, _ = read(test, key, classroom=ClassFields(region="Sachsen", grade="9"), skill_level="advanced")
    brief = draft.brief
    assert (brief.classroom.region, brief.classroom.grade, brief.student_skill_level) == (
        "Sachsen",
        9,
        "advanced",
    )
    with pytest.raises(Refusal, match="Atlantis"):
        read(test, key, classroom=ClassFields(country="Atlantis"))


@pytest.mark.parametrize(
    ("name", "expected", "verified"),
    [
        (
            "spec_example",
            [("points_sum", None), ("question_count", None), ("several_correct_options", "Q3")],
            ["Q1", "Q2"],
        ),
        ("deutsch6_satzglieder_v1", [("key_total", None), ("missing_answer", "Q6")], []),
        ("werte_normen6_freundschaft_v1", [("grade_table", None)], []),
        ("englisch6_tenses_v1", [], []),
        ("englisch6_tenses_v2", [], []),
        ("ethik12_utilitarismus_v1", [], []),
    ],
)
def test_the_public_samples_fail_for_their_structural_faults_alone(shared, name, expected, verified):
    report = read(*paper(name, shared / "samples/tests"))[1]
    assert (errors(report), proved(report)) == (expected, verified)
