import json
import re

import pytest

from examloom_contracts.figures import Table, Written
from examloom_contracts.findings import Finding
from examloom_contracts.front_matter import FrontMatter
from examloom_contracts.items import Part
from examloom_document import markup, writing
from examloom_document.source import split_front_matter
from examloom_document.wording import wording
from examloom_document.writing import Review
from tests.support.printing import CLASSES, SEED, sample_draft


def comments(key, kind):
    return [json.loads(data) for data in re.findall(rf"<!-- examloom:{kind} (.*) -->", key)]


@pytest.mark.parametrize("locale", CLASSES)
def test_each_locale_has_every_phrase_and_no_two_labels_alike(locale):
    say, english = wording(locale), wording("en-US")
    assert say.phrases.keys() == english.phrases.keys()
    assert all(say.role(say(name)) == name for name in english.roles.values())


@pytest.mark.parametrize(
    ("locale", "title", "heading", "paper"),
    [
        ("de-DE", "# Schulaufgabe: Equations", "## Aufgabe 3 [1,5 Punkte]", "A4"),
        ("en-US", "# Test: Equations", "## Question 3 [1.5 points]", "Letter"),
        ("en-GB", ": Equations", "## Question 3 [1.5 marks]", "A4"),
        ("pt-BR", "# Prova: Equations", "## Questão 3 [1,5 pontos]", "A4"),
    ],
)
def test_a_bare_draft_becomes_a_sheet_in_the_words_of_its_country(locale, title, heading, paper):
    source = split_front_matter(writing.test_markdown(sample_draft(locale)))
    header = FrontMatter.model_validate(source.front_matter)
    assert title in source.body
    assert heading in source.body
    assert ("<!-- squares -->" in source.body) == (locale == "de-DE")
    assert (header.question_count, float(header.total_points), header.paper) == (9, 20.5, paper)
    assert sum(header.difficulty_distribution.values()) == 100
    assert header.validated_by is None


def test_an_exam_holds_no_proof_data_and_no_hint():
    sheet = writing.test_markdown(sample_draft(), Review(minutes={1: 3}))
    for hidden in (
        str(SEED),
        "examloom:",
        "$x = 7$",
        "Leicht",
        "Geschätzte Zeit",
        "Linear equations",
        "Tipps",
    ):
        assert hidden not in sheet
    assert "Unterschrift" in sheet


def test_a_practice_sheet_gives_difficulty_time_and_tips():
    sheet = writing.test_markdown(sample_draft(variant="practice"), Review(minutes={1: 3.2}))
    assert "## Aufgabe 1 [Leicht - 6 Punkte]" in sheet
    assert "**Geschätzte Zeit:** 3 Minuten" in sheet
    assert "Unterschrift" not in sheet


def test_the_upper_school_is_addressed_formally():
    assert "Lesen Sie" in writing.test_markdown(sample_draft(grade=11))


def test_the_grade_table_is_the_same_on_the_sheet_and_in_the_key():
    draft = sample_draft(grading="strict")
    table = re.search(r"\| Punkte \| Note \|.*?\n\n", writing.key_markdown(draft), re.S)[0]
    assert "| 18,5–20,5 | 1 (sehr gut) |" in table
    assert table in writing.test_markdown(draft)


def test_the_key_starts_with_the_answers_and_marks_what_nobody_verified():
    key = writing.key_markdown(sample_draft("en-US"))
    glance = key[: key.index("## Question 1")]
    assert "| 2 | B) $5x - 10 = 10$ | 1 | proved |" in glance
    assert "| 4 | 1 → B; 2 → A |" in glance
    assert "| 6 | B, C, A |" in glance
    assert "| 2 | **unverified** |" in glance


def test_the_key_carries_the_proof_data_in_comments():
    draft = sample_draft()
    key = writing.key_markdown(draft)
    parts = [part for question in draft.questions for part in question.parts]
    assert [data["response"] for data in comments(key, "part")] == [part.response for part in parts]
    assert comments(key, "part")[0]["check"]["statements"] == ["@1"]
    assert [data["type"] for data in comments(key, "question")] == [q.type for q in draft.questions]
    assert comments(key, "draft")[0]["brief"]["seed"] == SEED


def test_a_teachers_words_cannot_end_a_comment_or_become_markup():
    key = writing.key_markdown(sample_draft(title="*A* --> <b>$5"))
    assert comments(key, "draft")[0]["brief"]["title"] == "*A* --> <b>$5"
    assert key.splitlines()[-1].count("-->") == 1
    assert r"# \*A\* --> \<b>\$5" in key


def test_open_findings_mark_both_documents_but_only_the_key_names_them():
    finding = Finding(
        code="wrong_answer", question_id="Q2", severity="critical", issue="Odd.", suggestion="Mend."
    )
    review, draft = Review(open_findings=(finding,)), sample_draft("en-US")
    sheet, key = writing.test_markdown(draft, review), writing.key_markdown(draft, review)
    assert all("review before handing out" in text for text in (sheet, key))
    assert "Odd. Mend." in key
    assert "Odd." not in sheet
    assert "| 1 | **Open finding** |" in key


def test_every_linked_figure_has_its_file():
    draft = sample_draft()
    linked = re.findall(r"\]\((figures/[0-9a-f]{16}\.svg)\)", writing.test_markdown(draft))
    assert linked == list(writing.figure_files(draft)) != []


def test_the_answer_sheet_has_a_column_for_each_version():
    drafts = [sample_draft().model_copy(update={"version_label": label}) for label in "ABCDE"]
    sheet = writing.answer_sheet_markdown(drafts)
    assert "| Aufgabe | Gruppe A | Gruppe B | Gruppe C | Punkte |\n" in sheet
    assert "| Aufgabe | Gruppe D | Gruppe E | Punkte |\n" in sheet
    assert sheet.count("$x = 7$") == 5


def test_a_formula_after_a_quotation_mark_is_written_as_github_needs_it():
    said = "Mia sagt: „$x = 2$“ ($x > 0$)."
    assert markup.line(said) == "Mia sagt: „$`x = 2`$“ ($x > 0$)."
    assert markup.item_text(markup.line(said)) == said


def sheet_with(**part):
    draft = sample_draft("pt-BR")
    only = Part(points=1, **part)
    question = draft.questions[0].model_copy(update={"parts": (only,)})
    return writing.test_markdown(draft.model_copy(update={"questions": (question,)}))


def test_a_long_division_gets_a_line_for_each_of_its_rows():
    solved = Written(
        operation="/", operands=("4727", "9"), result="525", remainder=2, lines=(47, 45, 22, 18, 47, 45)
    )
    sheet = sheet_with(prompt="$4727 \\div 9$", response="work", answer="525", answer_figure=solved)
    assert len(re.findall("(?m)^_+$", sheet)) == 8


def test_a_tables_empty_cells_have_room_for_their_answers():
    def gap_for(answer):
        empty = Table(header=("a", "b"), rows=(("1", "___"),))
        filled = Table(header=("a", "b"), rows=(("1", answer),), added=((0, 1),))
        sheet = sheet_with(
            prompt="Complete.", response="draw", answer=answer, figure=empty, answer_figure=filled
        )
        return len(re.search(r"\| 1 \| (_+) \|", sheet)[1])

    assert gap_for("7") == gap_for("70") < gap_for("906.700")
