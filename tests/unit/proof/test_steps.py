# ruff: noqa: E501 - one case a line reads best
import pytest

from examloom_contracts.checks import Condition, FirstError, Solutions, Truth, Value, Verdict
from examloom_validator.proof import decide_equality, judge_working
from tests.support.proof import ask, assert_proved, codes, steps

SOLVE, VALUE = Solutions(statements=("@1",)), Value(expression="@1")
SYSTEM = Solutions(statements=("@1", "@2"), unknowns=("x", "y"))

# A task, its check, its answer, a right working, and changes that each make the working wrong.
WORKINGS = [
    ("$3x - 8 = 13$", SOLVE, "$x = 7$",
     ["3x - 8 = 13 ‖ + 8", "3x = 21 ‖ : 3", "x = 7", "L = \\{7\\}", "» Probe: $3 \\cdot 7 - 8 = 13$"],
     [("21", "5"), ("+ 8", "- 8"), (": 3", "\\cdot 3"), ("\\{7", "\\{8"), ("\\cdot 7", "\\cdot 6"), ("3x = 21", "6x = 42")]),
    ("$2x + 3 = 2x + 5$", SOLVE, "keine Lösung", ["2x + 3 = 2x + 5 ‖ - 2x", "3 = 5", "L = \\{\\}"], [("3 = 5", "3 = 6")]),
    ("$-2x < 6$", SOLVE, "$x > -3$", ["-2x < 6 ‖ : (-2)", "x > -3"], [("x > -3", "x < -3"), ("x > -3", "x \\geq -3")]),
    ("$x^2 - 2x - 3 = 0$", SOLVE, "$L = \\{-1; 3\\}$",
     ["D = (-2)^2 - 4 \\cdot 1 \\cdot (-3) = 16", "x_{1,2} = \\frac{2 \\pm \\sqrt{16}}{2} = \\frac{2 \\pm 4}{2}", "x_1 = 3; x_2 = -1"],
     [("= 16", "= 15"), ("\\pm 4", "\\pm 5"), ("x_2 = -1", "x_2 = 1")]),
    ("$x^2 = 3x$", SOLVE, "$L = \\{0; 3\\}$", ["x(x - 3) = 0", "x = 0 \\text{ oder } x - 3 = 0"], [("x(x - 3)", "x(x + 3)")]),
    ("$\\sqrt{x + 2} = x$", SOLVE, "$x = 2$",
     ["\\sqrt{x + 2} = x ‖ ( )^2", "x + 2 = x^2", "x_1 = 2; x_2 = -1", "\\sqrt{-1 + 2} \\neq -1"], [("x + 2 = x^2", "x + 3 = x^2")]),
    ("$\\frac{6}{x - 1} = 2$", SOLVE, "$x = 4$",
     ["x \\neq 1", "\\frac{6}{x - 1} = 2 ‖ \\cdot (x - 1)", "6 = 2x - 2", "x = 4"], [("2x - 2", "2x - 1")]),
    ("$x + y = 5$, $x - y = 1$", SYSTEM, "$x = 3$; $y = 2$",
     ["y = 5 - x", "x - (5 - x) = 1", "2x = 6 ‖ : 2", "x = 3", "y = 5 - 3 = 2"], [("5 - x)", "5 + x)"), ("3 = 2", "3 = 1")]),
    ("$2 + 3 \\cdot 4$", VALUE, "14", ["2 + 3 \\cdot 4", "= 2 + 12", "= 14"], [("2 + 12", "5 \\cdot 4"), ("= 14", "= 15")]),
    ("$2(a + 3) - a$", VALUE, "$a + 6$", ["2a + 6 - a", "a + 6"], [("2a + 6", "2a + 3"), ("2a + 6", "2b + 6")]),
    ("Seiten 3 cm und 4 cm", Value(expression="3*4", unit="cm^2"), "12 cm²",
     ["A = a \\cdot b", "A = 3\\,\\text{cm} \\cdot 4\\,\\text{cm}", "A = 12\\,\\text{cm}^2", "» Es sind 12 cm²."],
     [("A = 12", "A = 14"), ("}^2", "}"), ("sind 12", "sind 13")]),
    ("Katheten 3 cm und 5 cm, runde.", Value(expression="sqrt(3^2 + 5^2)", unit="cm", decimals=1), "5,8 cm",
     ["c^2 = a^2 + b^2", "c^2 = 3^2 + 5^2 = 34", "c = \\sqrt{34} \\approx 5{,}8\\,\\text{cm}"],
     [("= 34", "= 35"), ("5{,}8", "5{,}9")]),
    ("3 m und 5 m, runde.", Value(expression="arcsin(3/5)", unit="°", decimals=1), "36,9°",
     ["\\sin(\\alpha) = \\frac{3}{5}", "\\alpha \\approx 36{,}9^\\circ"], [("{3}", "{4}")]),
    ("$\\sin(x)$, 2", Value(expression="@1 + 2"), "$y = \\sin(x) + 2$", ["d = 2", "y = \\sin(x) + d", "y = \\sin(x) + 2"], [("+ 2", "+ 3")]),
    ("3 mal 40 cm", Value(expression="3 * 40 cm", unit="m"), "1,2 m",
     ["3 \\cdot 40 = 120\\,\\text{cm} = 1{,}2\\,\\text{m}"], [("120\\,\\text{cm}", "120\\,\\text{mm}"), ("40 =", "4 =")]),
    ("$398 + 205$", VALUE, "603", ["398 + 205 \\approx 400 + 200 = 600", "398 + 205 = 603"], [("400 + 200 = 600", "40 + 200 = 240")]),
    ("$17 : 5$", Value(expression="@1", form="remainder"), "3 R 2", ["17 : 5 = 3 \\text{ R } 2"], [("} 2", "} 1")]),
    ("3 kg zu 6 €, 5 kg?", Value(expression="6/3*5"), "10",
     ["3 \\triangleq 6", "1 \\triangleq 2", "5 \\triangleq 10"], [("q 2", "q 3"), ("q 10", "q 0{,}4")]),
    ("$(x - 2)^2 = 3$", SOLVE, "$x = 2 \\pm \\sqrt{3}$",
     ["x - 2 = \\pm \\sqrt{3} ‖ + 2", "x = 2 \\pm \\sqrt{3}"], [("+ 2", "- 2"), ("x = 2", "x = 1")]),
    ("$4(x + 4) = 4x - 14$", Truth(statement="count(solutions(@1)) = 0"), "Wahr",
     ["4(x + 4) = 4x - 14", "4x + 16 = 4x - 14"], [("14", "16")]),
    ("Löst $x = 3$ $6x + 5 = 22$?", Verdict(of=Solutions(statements=("@2",)), candidate="$x = 3$"), "Nein",
     ["6 \\cdot 3 + 5 = 23 \\neq 22"], [("5 = 23", "6 = 24")]),
    ("$2(4x - 1) = kx + 8$", Condition(statements=("count(solutions(@1)) = 0",), given=("k = @answer",)), "8",
     ["2(4x - 1) = 8x - 2", "k = 8"], [("8x - 2", "8x - 3"), ("k = 8", "k = 2")]),
    ("Neben 62°", Value(expression="180 - 62", constants=("180",)), "118", ["y = 62", "180 - 62 = 118"], [("y = 62", "y = 63")]),
    ("$\\frac{1}{3} - \\frac{1}{8}$", VALUE, "$\\frac{5}{24}$",
     ["» $1 \\cdot 8$ $= 8$", "\\frac{8 - 3}{24}", "» Es bleiben $\\frac{5}{24}$."], [("$= 8", "$= 9"), ("n $\\frac{5", "n $\\frac{7")]),
    ("$6 \\cdot 7$", VALUE, "42", ["6 \\cdot 7 = 42"], [("6 \\cdot 7 = 42", "5 \\cdot 8 = 40")]),
]  # fmt: skip


@pytest.mark.parametrize(
    ("prompt", "check", "answer", "lines", "changes"), WORKINGS, ids=[w[0] for w in WORKINGS]
)
def test_a_right_working_is_proved_and_each_change_is_a_wrong_step(prompt, check, answer, lines, changes):
    assert_proved(ask(prompt, check, answer, steps=steps(*lines)), "de-DE")
    for old, new in changes:
        changed = steps(*(line.replace(old, new) for line in lines))
        assert codes(ask(prompt, check, answer, steps=changed), "de-DE") == {"wrong_step"}, new


def test_a_step_that_cannot_be_read_is_not_proved():
    assert codes(ask("$3 + 4$", VALUE, "7", steps=steps("3 + = 7"))) == {"undecided"}


@pytest.mark.parametrize(
    ("stem", "lines", "line"),
    [
        ("$2(x + 3) = 10$", ["2(x + 3) = 10", "2x + 3 = 10 ‖ - 3", "2x = 7"], 2),
        ("$2(x + 3) = 10$", ["2x + 3 = 10", "2x = 7"], 1),
        ("$x^2 = 9$", ["x^2 = 9", "x = 3"], 2),
        ("$-x < 4$", ["-x < 4 ‖ \\cdot (-1)", "x < -4"], 2),
        ("$2 + 3 \\cdot 4$", ["2 + 3 \\cdot 4", "= 5 \\cdot 4", "= 20"], 2),
        ("$(a + 2)^2 - 1$", ["(a + 2)^2 - 1", "= (a + 2)(a + 2) - 1", "= a^2 + 4 - 1"], 3),
        ("$3x = 6$", ["3x = 6 ‖ : 3", "x = 2"], None),
    ],
)
def test_only_the_first_line_that_does_not_follow_is_the_error(stem, lines, line):
    for named in (1, 2, 3):
        question = ask(stem, FirstError(), f"Zeile ${named}$: falsch").model_copy(
            update={"working": steps(*lines)}
        )
        assert codes(question, "de-DE") == (set() if named == line else {"wrong_answer"})


def test_a_typed_working_is_judged_without_a_check():
    assert judge_working(["3x - 8 = 13 | +8", "3x = 21 | :3", "x = 7"], "de-DE") == []
    faults = judge_working(["0,5x = 4 | ·2", "x = 2", "das stimmt so"], "de-DE")
    assert [(fault.line, fault.undecided) for fault in faults] == [(2, False), (3, True)]


@pytest.mark.parametrize(
    ("text", "locale", "verdict"),
    [
        ("0,5 · 4 = 2", "de-DE", True),
        ("12 : 4 = 4", "de-DE", False),
        ("3 x 4 = 12", "en-GB", True),
        ("10/3 = 3.33", "en-US", True),
        ("10/3 = 3.34", "en-US", False),
        ("1/4 = 0.3", "en-US", False),
        ("1 km = 100 m", "en-US", False),
        ("1 : 0 = 0", "de-DE", False),
        ("2x = 4", "en-US", None),
        ("3 + 4", "en-US", None),
        ("9^9^9 = 1", "en-US", None),
    ],
)
def test_a_closed_equality_is_decided_and_nothing_else_is(text, locale, verdict):
    assert decide_equality(text, locale) is verdict
