import pytest

from examloom_contracts.errors import Refusal
from examloom_designer.banks.own import admitted, as_draft, item_findings, own_skill
from examloom_validator.review.report import review
from tests.support.designer import BAYERN, documented, draft_for

CELLS = documented("banks.md", "yaml")
SCIENCE = {"country": "USA", "subject": "Science", "grade": 7, "topic": "Cells", "duration": 15}
HEADER = "title: Gleichungen\nsubject: Mathe\nlanguages: de\ngrades: 7\ntopics: Lineare Gleichungen\nitems:\n"
SOLVE = """  - prompt: Löse $2x = 14$.
    answer: $x = {}$
    points: 1,5
    check: {{kind: solutions, statements: ['@1']}}
"""


def errors_of(text):
    draft = as_draft(admitted(text.encode(), "mine.yaml"))
    return [finding for finding in item_findings(review(draft, None).findings, draft) if finding.is_error]


def test_the_documented_bank_is_sound_and_has_each_type():
    assert errors_of(CELLS) == []
    types = [question.type for question in as_draft(admitted(CELLS.encode(), "cells.yaml")).questions]
    assert types == [
        "multiple_choice",
        "fill_blank",
        "true_false",
        "matching",
        "ordering",
        "categorize",
        "justify",
    ]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("  ", "\t").encode(),
        lambda text: f"```yaml\n{text}```\n".encode(),
        lambda text: text.replace(": ", ":\u00a0").encode(),
        lambda text: f"---\n{text}\n...\n".encode(),
        lambda text: f"{text}    alternatives:\n".encode(),
    ],
)
def test_a_bank_reads_alike_however_it_was_saved(saved):
    text = HEADER + SOLVE.format(7)
    assert admitted(saved(text), "Meine Bank.yml") == admitted(text.encode(), "meine_bank.yaml")


def test_words_that_yaml_would_convert_stay_text():
    bank = admitted(f"{HEADER}  - {{prompt: 1.10, right: no, wrong: [on, 010, null]}}".encode(), "mine.yaml")
    (part,) = as_draft(bank).questions[0].parts
    assert (part.prompt, {option.text for option in part.options}) == ("1.10", {"no", "on", "010", "null"})


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "starts with title"),
        ("%PDF-1.7", "not a text file"),
        (HEADER + "  - prompt: a: b\n", "Line 7"),
        (HEADER + "  - {prompt: a, anser: b}", "'item 1 anser' is not a known field"),
        (HEADER + "  - {prompt: a}", "exactly one of"),
        (HEADER + "  - {prompt: a, right: b}", "need others"),
        (HEADER + "  - {prompt: a, answer: b, prompt: c}", "twice"),
        (HEADER + "  - {prompt: a, answer: b, points: 0.3}", "points"),
        (HEADER + "  - {stem: a, pick: 3, parts: [{answer: b}]}", "fewer parts"),
        (HEADER.replace("Mathe", "Zauberei") + SOLVE.format(7), "Zauberei"),
        ("format_version: 2\n" + HEADER + SOLVE.format(7), "format_version"),
        ("- " * 50_000, "nested"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "too large",
        ),
        ("#" * 1_000_001, "1 MB"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_broken_file_is_refused_with_its_cause(text, said):
    with pytest.raises(Refusal, match=said):
        as_draft(admitted(text.encode(), "mine.yaml"))


@pytest.mark.parametrize(
    ("item", "code"),
    [
        (SOLVE.format(6), "wrong_answer"),
        ("  - {prompt: Was passt, right: Term, wrong: [Term, Zahl]}", "duplicate_option"),
    ],
)
def test_a_faulty_item_is_named(item, code):
    found = errors_of(HEADER + SOLVE.format(7).replace("2x = 14", "3x = 21") + item)
    assert ("item 2", code) in {(finding.question_id, finding.code) for finding in found}
    assert "item 1" not in {finding.question_id for finding in found}


def test_an_own_bank_is_used_beside_the_skills_of_its_topic_and_grade():
    text = HEADER + SOLVE.format(7)
    draft = draft_for(BAYERN, banks=[own_skill(admitted(text.encode(), "mine.yaml"))])
    (own,) = [question for question in draft.questions if question.origin == "bank"]
    assert (own.skill, float(own.points)) == ("mine", 1.5)
    older = own_skill(admitted(text.replace("grades: 7", "grades: 9").encode(), "mine.yaml"))
    assert all(question.origin == "skill" for question in draft_for(BAYERN, banks=[older]).questions)


def test_a_small_bank_never_repeats_an_item_or_falls_short_in_silence():
    banks = [own_skill(admitted(CELLS.encode(), "mine.yaml"))]
    first = draft_for(SCIENCE | {"skills": "mine"}, banks=banks)
    assert len({question.form for question in first.questions}) >= 4
    assert any(
        "no other task" in each for each in draft_for(SCIENCE, banks=banks, like=first, label="B").warnings
    )
    with pytest.raises(Refusal, match="does not have 15 different questions"):
        draft_for(SCIENCE | {"skills": "mine", "questions": 15, "duration": 60}, banks=banks)
