"""Our own Markdown, as written and as teachers edit it."""

import re

import pytest

from benchmarks.mutations import Tally, mutate
from benchmarks.round_trip import misses
from examloom_contracts.checks import Drawing, Solutions, Value
from examloom_contracts.figures import Clock, Table, Written
from examloom_contracts.items import Criterion, Part, Question
from examloom_document.writing import figure_files
from tests.support.checking import (
    draft_of,
    errors,
    markdown_of,
    proved,
    read,
    sample_drafts,
    skills_named,
    without_comments,
)
from tests.support.figures import GALLERY
from tests.support.printing import CLASSES, sample_draft

STORY = Question(
    type="word_problem",
    stem="A ticket costs 5 dollars and a drink 3 dollars. Ann pays 33 dollars for one drink and tickets.",
    parts=(
        Part(
            prompt="How many tickets is that?",
            points=3,
            answer="6",
            check=Solutions(statements=("5*x + 3 = 33",)),
        ),
    ),
)
DRILL = Question(
    type="calculation",
    stem="Solve the equation.",
    parts=(Part(prompt="$3x - 8 = 13$", points=2, answer="$x = 7$", check=Solutions(statements=("@1",))),),
)


def written(*questions):
    return markdown_of(draft_of(sample_draft("en-US").brief, questions))


def visibly(text, *changes):
    """Replaced wherever it is printed, as a teacher does who leaves the comments alone."""
    pieces = re.split(r"(<!--.*?-->)", text)
    for old, new in changes:
        pieces[::2] = [piece.replace(old, new) for piece in pieces[::2]]
    return "".join(pieces)


def verdict(test, key, **options):
    report = read(test, key, **options)[1]
    return errors(report), proved(report)


@pytest.mark.parametrize("locale", CLASSES)
def test_every_kind_of_response_is_read_back(locale):
    draft = sample_draft(locale, variant="practice")
    again, _ = read(*markdown_of(draft))
    for before, after in zip(draft.questions, again.questions, strict=True):
        parts = tuple(part.model_copy(update={"answer": part.stated_answer()}) for part in before.parts)
        assert (after.stem, after.working, after.parts) == (before.stem, before.working, parts)


def test_every_kind_of_figure_is_read_back():
    figures = [figure.blank() for figure in GALLERY.values()]
    part = Part(prompt="Describe it.", points=1, response="text", answer="Any description.")
    again, report = read(*written(*(Question(type="figure", figure=f, parts=(part,)) for f in figures)))
    assert [question.figure for question in again.questions] == figures
    assert errors(report) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("| $x = 7$ |", "| $x = 8$ |"),
        (":** $x = 7$", ":** $x = 8$"),
        ("$x = 7$", "x = 8"),
        ("$x = 7$", "$x = \\frac{$"),
    ],
)
def test_an_edited_answer_fails_wherever_it_is_printed(old, new):
    test, key = written(DRILL, STORY)
    assert verdict(test, key) == ([], ["Q1", "Q2"])
    found, still = verdict(test, visibly(key, (old, new)))
    assert found
    assert still == ["Q2"]


def test_a_result_edited_in_the_rubric_fails():
    part = DRILL.parts[0].model_copy(update={"rubric": (Criterion(text="Finds $x = 7$", points=2),)})
    test, key = written(DRILL.model_copy(update={"parts": (part,)}))
    assert verdict(test, key)[0] == []
    assert verdict(test, key.replace("Finds $x = 7$", "Finds $x = 9$"))[0] == [("rubric_differs", "Q1")]


def test_a_number_changed_in_the_test_alone_fails():
    test, key = written(DRILL, STORY)
    assert ("task_differs", "Q2") in verdict(test.replace("33 dollars", "38 dollars"), key)[0]


@pytest.mark.parametrize(
    ("question", "task", "answer"),
    [
        (DRILL, ("= 13", "= 16"), [("x = 7", "x = 8")]),
        (STORY, ("33 dollars", "38 dollars"), [("| 6 |", "| 7 |"), (":** 6", ":** 7")]),
    ],
)
def test_a_task_with_new_numbers_is_judged_by_them(question, task, answer):
    test, key = (visibly(text, task) for text in written(question))
    assert verdict(test, key) == ([("wrong_answer", "Q1")], [])
    assert verdict(test, visibly(key, *answer)) == ([], ["Q1"])


def test_a_reworded_story_is_no_longer_proved_nor_an_error():
    test, key = (visibly(text, ("one drink", "no drink")) for text in written(STORY))
    report = read(test, key)[1]
    assert (errors(report), proved(report)) == ([], [])
    assert "task_changed" in {finding.code for finding in report.findings}


def test_a_reworded_instruction_is_proved_from_what_it_says_now():
    test, key = (visibly(text, ("Solve the equation.", "Find the solution.")) for text in written(DRILL))
    assert verdict(test, key) == ([], ["Q1"])


def test_a_deleted_question_leaves_only_the_totals_to_correct():
    test, key = (
        re.sub(r"(?s)## Question 1.*?(?=## Question 2)|\| 1 \| \$x[^\n]*\n", "", t)
        for t in written(DRILL, STORY)
    )
    assert verdict(test, key) == ([("points_sum", None), ("question_count", None)], ["Q2"])


def test_reordered_questions_keep_their_proofs():
    swap = [("Question 1", "Question 9"), ("Question 2", "Question 1"), ("Question 9", "Question 2")]
    test, key = written(
        DRILL,
        STORY.model_copy(update={"parts": (STORY.parts[0].model_copy(update={"points": DRILL.points}),)}),
    )
    rows = [("| 1 | $x", "| 2 | $x"), ("| 2 | 6", "| 1 | 6")]
    assert verdict(visibly(test, *swap), visibly(key, *swap, *rows)) == ([], ["Q2", "Q1"])
    assert verdict(visibly(test, *swap), key)[1] == []


def test_an_added_question_is_read_like_anyone_s():
    test, key = written(DRILL)
    test += "\n## Bonus question [1 point]\n\nCalculate 6 × 7.\n"
    added = "## Bonus question [1 point]\n\n**Answer:** {}\n\n## Objectives"
    assert verdict(test, key.replace("## Objectives", added.format(42))) == ([], ["Q1", "Q2"])
    assert verdict(test, key.replace("## Objectives", added.format(48))) == ([("wrong_answer", "Q2")], ["Q1"])
    assert verdict(test, key) == ([("missing_answer", "Q2")], ["Q1"])


@pytest.mark.parametrize("damage", [without_comments, lambda key: key.replace('"kind"', '"sort"')])
def test_without_sound_comments_only_the_printed_formula_is_proved(damage):
    test, key = written(DRILL, STORY)
    assert verdict(test, damage(key)) == ([], ["Q1"])
    assert verdict(test, damage(key).replace(":** 6", ":** 5"))[0] == [("wrong_answer", "Q2")]


def test_a_picture_that_was_edited_proves_nothing():
    line = Clock(hour=7, minute=30)
    part = Part(prompt="Which hour has begun?", points=1, answer="7", check=Value(expression="@hour"))
    draft = draft_of(sample_draft("en-US").brief, [Question(type="figure", figure=line, parts=(part,))])
    (path,) = figure_files(draft)
    assert verdict(*markdown_of(draft)) == ([], ["Q1"])
    assert verdict(*markdown_of(draft), digests={path: "0" * 64}) == ([], [])


def test_the_answer_beside_a_drawing_must_be_the_drawn_one():
    key = Written.worked("+", 326, 23)
    check = Drawing(statements=("@result = @operand1 + @operand2",))
    part = Part(
        prompt="Add.",
        points=1,
        response="draw",
        answer="349",
        figure=key.blank(),
        answer_figure=key,
        check=check,
    )
    test, key = written(Question(type="figure", parts=(part,)))
    assert verdict(test, key) == ([], ["Q1"])
    assert verdict(test, visibly(key, ("| 349", "| 359"), ("** 349", "** 359"))) == (
        [("wrong_answer", "Q1")],
        [],
    )


def test_a_cell_edited_in_the_filled_table_fails():
    table = Table(header=("1", "2"), rows=(("2", "4"),), added=((0, 1),))
    part = DRILL.parts[0].model_copy(update={"figure": table.blank(), "answer_figure": table})
    test, key = written(DRILL.model_copy(update={"parts": (part,)}))
    assert verdict(test, key) == ([], ["Q1"])
    assert verdict(test, key.replace("**4**", "**5**")) == ([("wrong_answer", "Q1")], [])


def test_a_sample_of_generated_questions_survives_the_round_trip():
    (skill,) = skills_named(["two_step_equations"])
    assert [(name, miss) for draft in sample_drafts(skill, 1) for name, miss in misses(draft) if miss] == []


def test_a_sample_of_planted_faults_is_caught():
    tally = Tally()
    for skill in skills_named(["two_step_equations", "two_step_stories"]):
        mutate(skill, 1, tally)
    assert (tally.rejected, tally.caught) == ([], 1)
    assert tally.planted.total() > 50
