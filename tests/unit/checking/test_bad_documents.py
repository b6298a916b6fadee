"""Damaged, huge or absurd files give a report or a refusal, and never a crash."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from examloom_contracts.errors import Refusal
from tests.support.checking import markdown_of, read
from tests.support.printing import sample_draft

SCRAPS = [
    *"()[]{}|$*_#=^/\\-:;,.0aA \n",
    *[
        "9" * 70,
        "9^9^9^9",
        "1/0",
        "<!--",
        "-->",
        "```",
        "a) ",
        "1. ",
        "## ",
        " (3 P)",
        "½",
        "²",
        "٣",
        "| 1 |",
        '"',
        "null",
    ],
]


def pairs():
    keys = sorted(Path(__file__).with_name("papers").glob("*_key.md"))
    theirs = [
        (k.with_name(k.name.replace("_key", "")).read_text("utf-8"), k.read_text("utf-8")) for k in keys
    ]
    return [*theirs, markdown_of(sample_draft())]


def damaged(text, rng):
    for _ in range(rng.randint(1, 8)):
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        scrap = rng.choice([rng.choice(SCRAPS), rng.choice(SCRAPS) * 40, text[other : other + 60], ""])
        text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 30]) :]
    return text


def fuzz(seeds):
    reports, documents = 0, pairs()
    for seed in seeds:
        rng = Random(seed)
        with suppress(Refusal):
            report = read(*(damaged(text, rng) for text in rng.choice(documents)))[1]
            assert all(finding.line for finding in report.findings), seed
            reports += 1
    return reports


def test_damaged_documents_are_reported_on_or_refused():
    assert fuzz(range(120)) > 80


@pytest.mark.parametrize("run", ["(", "1 + ", "_", "*a", "$", "a) ", "[1", "| ", "1-", "x "])
def test_a_very_long_run_of_one_mark_is_read(run):
    text = f"## Question 1 {run * 5000}\n\nSolve {run * 5000}\n"
    assert len(read(text, text + "\n")[0].questions) == 1


@pytest.mark.parametrize(
    ("test", "code"),
    [
        ("", "no_questions"),
        ("Just a letter to the parents.", "no_questions"),
        ("%PDF-1.7", "not_markdown"),
        ("x" * 1_000_001, "file_too_large"),
        ("\n" * 12_001, "file_too_large"),
        ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "|1|\n" * 200, "file_too_large"),
        ("".join(f"## Question {n}\n" for n in range(1, 202)), "too_many_questions"),
        (markdown_of(sample_draft())[1], "key_as_test"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_test_or_past_a_limit_is_refused(test, code):
    with pytest.raises(Refusal) as refusal:
        read(test)
    assert refusal.value.problem.code == code
