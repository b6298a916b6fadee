"""Every line is true and the answer is right, but the working or the check belongs to other numbers."""

import pytest

from examloom_contracts import figures as f
from examloom_contracts.checks import Condition, Drawing, Solutions, Truth, Value, Verdict
from tests.support.proof import ask, assert_proved, codes, steps

BARS = f.Chart(categories=["Dog", "Cat", "Fish"], values=[3, 5, 6])
RECTANGLE = f.Plane(
    grid=True, window=(0, 6, 0, 6), shapes=[f.Polygon(of=[(1, 1), (5, 1), (5, 4), (1, 4)], added=True)]
)
CORNER = f.Plane(points={"A": (0, 0), "B": (4, 0), "C": (0, 4)}, shapes=[f.Polygon(of="ABC")])


@pytest.mark.parametrize(
    ("prompt", "check", "answer", "lines", "old", "new"),
    [
        (
            "Is $26 · 6$ 150?",
            Verdict(of=Value(expression="@1"), candidate="150"),
            "No",
            ["26 · 6 = 156"],
            "26",
            "27",
        ),
        ("$18 cm$ ? $200 mm$", Value(expression="compare(@1, @2)"), "$<$", ["18 cm = 180 mm"], "18", "16"),
        (
            "Is $P(3, 9)$ on $y = 2x - 4$?",
            Truth(statement="on_graph(@1, @2)"),
            "No",
            ["2 · 3 - 4 = 2"],
            "2x",
            "7x",
        ),
        (
            "Does 5 solve $6x + 2 > 38$?",
            Truth(statement="satisfies(@1, 5)"),
            "No",
            ["6 · 5 + 2 = 32"],
            "6x",
            "2x",
        ),
        ("$\\sqrt{13}$", Value(expression="floor(@1), ceil(@1)"), "3; 4", ["3^2 = 9 < 13"], "13", "14"),
    ],
)
def test_a_working_goes_stale_when_the_task_changes_and_the_answer_does_not(
    prompt, check, answer, lines, old, new
):
    assert_proved(ask(prompt, check, answer, steps=steps(*lines)))
    assert codes(ask(prompt.replace(old, new), check, answer, steps=steps(*lines))) == {"wrong_step"}


def test_a_working_goes_stale_when_its_chart_changes():
    check, working = Truth(statement="@value1 + @value2 > @value3"), steps("3 + 5 = 8", "8 > 6")
    assert_proved(ask("Are dogs and cats ahead?", check, "Yes", steps=working, figure=BARS))
    taller = BARS.model_copy(update={"values": (4, 5, 6)})
    assert codes(ask("Are dogs and cats ahead?", check, "Yes", steps=working, figure=taller)) == {
        "wrong_step"
    }


@pytest.mark.parametrize(
    ("prompt", "statement", "lines"),
    [
        ("$\\frac{11}{12} = \\frac{95}{96}$", "@1", ["12 · 8 = 96", "11 · 8 = 88"]),
        ("Is $101^2$ less than $60^2 + 80^2$?", "@1 < @2", ["\\sqrt{60^2 + 80^2} = 100", "101 > 100"]),
        ("Is $(-27) · 5$ positive?", "@1 > 0", ["» Only 1 factor is negative."]),
    ],
)
def test_a_working_may_take_another_way_than_the_check(prompt, statement, lines):
    assert_proved(ask(prompt, Truth(statement=statement), "No", steps=steps(*lines)))


@pytest.mark.parametrize(
    ("prompt", "check", "answer", "lines", "old", "new"),
    [
        ("$3(x + 4)$", Value(expression="@1"), "$y = 3x + 12$", ["y = a(x + 4)", "a = 3"], "+ 4", "+ 5"),
        (
            "$x^2 + y^2 + 2x = 8$",
            Value(expression="radius_squared(@1)"),
            "9",
            ["(x + 1)^2 + y^2 = 9"],
            "+ 1",
            "+ 2",
        ),
        (
            "$5 · 2^{n - 1}$",
            Condition(statements=("@answer = @1",)),
            "$5 · 2^{n - 1}$",
            ["a_n = 5 · 2^{n - 1}"],
            "- 1",
            "- 7",
        ),
        ("$x^2 = 9$", Solutions(statements=("@1",)), "-3; 3", ["x = -3 \\text{ or } x = 3"], "-3", "3"),
        ("$5 cm · 3 cm$", Value(expression="@1", unit="cm^2"), "15 cm²", ["5 · 3 = 15 cm^2"], "^2", "^3"),
        (
            "$2 + 3$",
            Value(expression="@1"),
            "5",
            ["g(t) = t + 2 + 3", "= t + 5", "2 + 3 = 5"],
            "t + 5",
            "t + 6",
        ),
    ],
)
def test_a_line_that_follows_from_no_other_must_fit_the_task_and_the_answer(
    prompt, check, answer, lines, old, new
):
    assert_proved(ask(prompt, check, answer, steps=steps(*lines)))
    changed = steps(*(line.replace(old, new) for line in lines))
    assert codes(ask(prompt, check, answer, steps=changed)) == {"wrong_step"}


def test_an_angle_in_the_working_is_measured_in_the_figure():
    def question(line):
        working = steps(line, "45° + 45° = 90°", "180° - 90° = 90°")
        return ask(
            "Find the angle at A.", Value(expression="angle(@B, @A, @C)"), "90°", steps=working, figure=CORNER
        )

    assert_proved(question("\\angle ABC = \\angle ACB = 45°"))
    assert codes(question("\\angle ABC = \\angle ACB = 48°")) == {"wrong_step"}


@pytest.mark.parametrize(
    ("story", "expression", "answer", "old", "new"),
    [
        ("Ava has 9 packs of 3 beads. Ben has 7 packs of 9.", "9*3 + 7*9", "90", "9 packs", "3 packs"),
        ("Ava has 4 packs of 3 beads and 4 loose ones.", "4*3 + 4", "16", "4 loose", "1 loose"),
    ],
)
def test_a_number_that_changes_to_another_of_the_story_is_missed_by_the_check(
    story, expression, answer, old, new
):
    assert_proved(ask(story, Value(expression=expression), answer))
    assert codes(ask(story.replace(old, new), Value(expression=expression), answer)) == {"ungrounded_number"}


def test_a_story_may_repeat_a_number_and_a_check_may_use_one_twice():
    story = "A field is 4 m by 3 m. The side of 3 m is a wall. How long is the fence?"
    assert_proved(ask(story, Value(expression="4 m + 3 m + 4 m", unit="m"), "11 m"))


def test_counters_that_illustrate_a_story_show_its_number():
    def question(count):
        return ask(
            "Share 12 shells among 3.", Value(expression="12 : 3"), "4", figure=f.Counters(count=count)
        )

    assert_proved(question(12))
    assert codes(question(13)) == {"wrong_figure"}


@pytest.mark.parametrize(
    "expression", ["slope(line_of(@row0, @row1))", "provided(@row1 = @r1c2 * @row0, @r1c2)"]
)
def test_a_check_can_require_that_the_whole_table_fits(expression):
    def question(last):
        table = f.Table(header=["$x$", "1", "2", "3"], rows=[["$y$", "4", "8", last]])
        return ask("What is the rate?", Value(expression=expression), "4", figure=table)

    assert_proved(question("12"))
    assert codes(question("13")) == {"undefined_task"}


def test_amounts_are_not_taken_from_an_unbalanced_reaction():
    def question(times):
        reaction = f"${times}\\,\\mathrm{{H_2}} + \\mathrm{{O_2}} \\rightarrow 2\\,\\mathrm{{H_2O}}$"
        return ask(reaction, Value(expression='coefficient_of(@1, "H2O")'), "2")

    assert_proved(question(2))
    assert codes(question(3)) == {"undefined_task"}


@pytest.mark.parametrize(("side", "line"), [("1", "1 · 1 = 1 cm^2"), ("4", "2 cm · 2 cm = 4 cm^2")])
def test_an_area_in_the_working_may_have_the_number_of_the_length_that_is_asked_for(side, line):
    check = Value(expression="@1", unit="cm")
    assert_proved(ask(f"${side} cm + 0 cm$", check, f"{side} cm", steps=steps(line)))


@pytest.mark.parametrize(
    ("prompt", "statement", "key", "right", "wrong"),
    [
        (
            "Shade $2/3$.",
            "@fraction = @1",
            f.FractionModel(parts=3, shaded=2, added=True),
            "Any 2 of the 3 parts",
            "Any 2 of the 2 parts",
        ),
        ("Draw a rectangle of 12 squares.", "area(@polygon) = 12", RECTANGLE, "3 rows of 4", "3 rows of 1"),
    ],
)
def test_the_words_beside_a_drawing_describe_it(prompt, statement, key, right, wrong):
    def question(answer):
        shown = {"figure": key.blank(), "answer_figure": key, "steps": steps(f"» {right}")}
        return ask(prompt, Drawing(statements=(statement,)), answer, response="draw", **shown)

    assert_proved(question(right))
    assert codes(question(wrong)) == {"wrong_answer"}
