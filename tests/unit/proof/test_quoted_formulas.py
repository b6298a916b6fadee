import pytest

from examloom_contracts.checks import Value, Verdict
from tests.support.proof import ask, assert_proved, codes, steps


def working(term, answer, *lines):
    return ask(f"${term}$", Value(expression="@1"), f"${answer}$", steps=steps(*lines))


@pytest.mark.parametrize(
    ("term", "answer", "lines", "old", "new"),
    [
        ("3^2 π", "9π", ["A = π · r^2", "= π · 3^2 = 9π"], "r^2", "r^3"),
        ("6 · 2", "12", ["A = \\frac{1}{2} · g · h", "A = \\frac{1}{2} · 6 · 4 = 12"], "2} · g", "3} · g"),
        ("7 · 2", "14", ["U = 2(a + b) = 2 · (3 + 4) = 14"], "2(a", "5(a"),
        ("8 · 4", "32", ["V = \\frac{1}{3} G h", "= \\frac{1}{3} · 4 · 4 · 6 = 32"], "3} G", "2} G"),
        ("2 + 3", "5", ["c^2 = a^2 + b^2", "c^2 = 3^2 + 4^2", "c = 5"], "b^2", "b^3"),
        ("6 · 2", "12", ["b = \\frac{α}{360°} · 2 · u", "= \\frac{90}{360} · 2 · 24 = 12"], "2 · u", "7 · u"),
    ],
)
def test_a_formula_must_have_the_constants_of_the_line_that_fills_it(term, answer, lines, old, new):
    assert_proved(working(term, answer, *lines))
    assert codes(working(term, answer, *(line.replace(old, new) for line in lines))) == {"wrong_step"}


@pytest.mark.parametrize(
    "lines",
    [
        ["U = 4 · a", "= 5 · 4 = 20"],
        ["U = 2 · (a + b)", "= 2 · 10 = 20"],
        ["A = \\frac{1}{2} · g · h", "= \\frac{8 · 5}{2} = 20"],
        ["A = \\frac{1}{2} · g · h", "= 4 · 5 = 20"],
        ["A = \\frac{a}{2}", "= \\frac{80}{4} = 20"],
        ["d = 2 · r", "U = 4 · 5 = 20"],
    ],
)
def test_a_line_that_reorders_or_works_ahead_is_no_misquotation(lines):
    assert_proved(working("10 + 10", "20", *lines))


def test_a_constant_does_not_stand_in_for_a_length_of_the_same_size():
    check = Value(expression="1/2 * (4 m + 2 m) * 3 m", unit="m^2", constants=("2",))
    assert_proved(ask("Sides of 4 m and 2 m, 3 m apart", check, "9 m²"))
    assert codes(ask("Sides of 4 m and 3 m, 3 m apart", check, "9 m²")) == {"ungrounded_number"}


def test_the_working_under_a_no_must_reach_the_value_of_the_printed_task():
    check = Verdict(of=Value(expression="@1 * 8"), candidate="$20$")
    lines = steps("3 · 8 = 24", "» It is 24.")
    assert_proved(ask("Is 8 times $3$ equal to $20$?", check, "No", steps=lines))
    assert codes(ask("Is 8 times $4$ equal to $20$?", check, "No", steps=lines)) == {"wrong_step"}


def test_a_working_must_not_end_in_a_miscopy_of_the_answer():
    def line(last):
        return ask("Slope 2, intercept 3", Value(expression="2x + 3"), "$y = 2x + 3$", steps=steps(last))

    assert_proved(line("y = 2x + 3"))
    assert codes(line("y = 2x + 4")) == {"wrong_step"}
