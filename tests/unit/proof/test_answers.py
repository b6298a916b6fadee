# ruff: noqa: E501 - one case a line reads best
"""Each row is a task, its check, a right key and keys that are not."""

import pytest

from examloom_contracts.checks import Balanced, Case, Cases, Condition, Solutions, Truth, Value, Verdict
from tests.support.proof import ask, assert_proved, assert_rejected, codes

ONE = ("@1",)
SOLVE = Solutions(statements=ONE)
XY = Solutions(statements=ONE, unknowns=("x", "y"))


def value(form=None, **fields):
    return Value(expression="@1", form=form, **fields)


def cases(rows):
    return "$\\begin{cases}" + " \\\\ ".join(rows) + "\\end{cases}$"


ENGLISH = [
    ("$3x - 8 = 13$", SOLVE, "$x = 7$", "$x = 8$", "$y = 7$", "$3x = 21$", "$x = 21 \\div 3$", "no solution"),
    ("$3x - 8 = 13$, $x$ = ___", SOLVE, "7", "$-7$", "7; 8"),
    ("$3 + \\square = 7$", SOLVE, "4", "10"),
    ("$2(x + 1) = 2x + 3$", SOLVE, "No solution.", "$x = 0$", "Infinitely many solutions", "whatever"),
    ("$2(x + 1) = 2x + 2$", SOLVE, "All real numbers", "No solution", "$x = 1$"),
    ("$x^2 - 5x + 6 = 0$", SOLVE, "$x = 2$ or $x = 3$", "$x = 2$", "$x = 2$ or $x = -3$"),
    ("$x^2 - 2x - 1 = 0$", SOLVE, "$x = 1 \\pm \\sqrt{2}$", "$x = 1 + \\sqrt{2}$", "$x = 2.41$ or $x = -0.41$"),
    ("$x^2 = 2$ to two decimal places", SOLVE.model_copy(update={"decimals": 2}), "$x \\approx \\pm 1.41$", "$x \\approx \\pm 1.42$"),
    ("$x^2 + 4 = 0$", SOLVE, "$\\emptyset$", "$x = \\pm 2$"),
    ("$x^3 - 6x^2 + 11x = 6$", SOLVE, "1; 2; 3", "1; 2"),
    ("$x^4 - 5x^2 + 4 = 0$", SOLVE, "$\\{-2, -1, 1, 2\\}$", "$\\{1, 2\\}$"),
    ("$\\frac{x^2}{x - 2} = \\frac{4}{x - 2}$", SOLVE, "$x = -2$", "$x = \\pm 2$"),
    ("$\\frac{3}{x} = \\frac{6}{x + 4}$", SOLVE, "$x = 4$", "$x = 0$"),
    ("$\\sqrt{x + 2} = x$", SOLVE, "$x = 2$", "$x = 2$ or $x = -1$"),
    ("$\\sqrt{x + 5} - \\sqrt{x} = 1$", SOLVE, "$x = 4$", "$x = 2$"),
    ("$\\sqrt[3]{x - 1} = -2$", SOLVE, "$x = -7$", "no solution"),
    ("$\\left|2x - 1\\right| = 5$", SOLVE, "$x = 3$ or $x = -2$", "$x = 3$"),
    ("$4^{x} = 8^{x - 1}$", SOLVE, "$x = 3$", "$x = 1$"),
    ("$4^{x} - 6 \\times 2^{x} + 8 = 0$", SOLVE, "1; 2", "2; 4"),
    ("$500 \\times 1.04^{x} = 1000$, rounded", SOLVE.model_copy(update={"decimals": 1}), "17.7", "17.6"),
    ("$\\log_{2}(x) + \\log_{2}(x - 2) = 3$", SOLVE, "$x = 4$", "$x = 4$ or $x = -2$"),
    ("$\\tan(x) = 1$, $0^\\circ \\leq x < 360^\\circ$", Solutions(statements=("@1", "@2")), "45°; 225°", "45°"),
    ("$\\sin(x) = 0.5$, $0^\\circ \\leq x < 360^\\circ$", Solutions(statements=("@1", "@2")), "30°; 150°", "30°"),
    ("$-2x + 1 \\leq 7$", SOLVE, "$x \\geq -3$", "$x \\leq -3$", "$x > -3$", "$2x \\geq -6$", "$x = -3$"),
    ("$x^2 > 4$", SOLVE, "$x < -2$ or $x > 2$", "$x > 2$"),
    ("$1 < 2x + 3 < 7$", SOLVE, "$(-1, 2)$", "$[-1, 2)$"),
    ("$\\frac{1}{x} > 1$", SOLVE, "$0 < x < 1$", "$x < 1$"),
    ("$2x < 7$", Solutions(statements=ONE, domain="natural"), "$\\{0, 1, 2, 3\\}$", "$\\{0, 1, 2\\}$"),
    ("$A = \\frac{bh}{2}$", Solutions(statements=ONE, unknowns=("h",)), "$h = \\frac{2A}{b}$", "$h = \\frac{A}{2b}$"),
    (cases(["x + y = 5", "x - y = 1"]), XY, "$y = 2$, $x = 3$", "$x = 2$, $y = 3$", "$x = 3$", "$(2, 3)$"),
    (cases(["y = x^2", "y = x + 2"]), XY, "$(2, 4)$ and $(-1, 1)$", "$(2, 4)$"),
    (cases(["x + y = 5", "2x + 2y = 10"]), XY, "Infinitely many solutions", "No solution", "$(2, 3)$"),
    (cases(["x + y = 5", "2x + 2y = 9"]), XY, "No solution", "Infinitely many solutions"),
    (cases(["x + y + z = 6", "x - y + z = 2", "2x + y - z = 1"]), Solutions(statements=ONE, unknowns=("x", "y", "z")), "$(1, 2, 3)$", "$(1, 3, 2)$"),
    ("Twice as old, together 36.", Solutions(statements=("x + 2x = 36",), report=("x", "2x")), "12; 24", "24; 12"),
    ("$\\frac{1}{2} + \\frac{1}{4}$", value(), "$\\frac{3}{4}$", "$\\frac{2}{6}$", "$\\frac{1}{2} + \\frac{1}{4}$"),
    ("$\\frac{6}{8}$", value("lowest_terms"), "$\\frac{3}{4}$", "$\\frac{6}{8}$", "0.75"),
    ("$\\frac{7}{3}$", value("mixed"), "$2\\frac{1}{3}$", "$\\frac{7}{3}$", "$1\\frac{4}{3}$"),
    ("$2\\frac{1}{3}$", value("improper"), "$\\frac{7}{3}$", "$2\\frac{1}{3}$"),
    ("$\\frac{1}{6}$", value("decimal"), "$0.1\\overline{6}$", "$0.\\overline{16}$", "0.17"),
    ("$\\frac{3}{8}$", value("percent"), "37.5%", "0.375", "37.5"),
    ("$0.00032$", value("scientific"), "$3.2 \\times 10^{-4}$", "$32 \\times 10^{-5}$"),
    ("$360$", value("prime_factors"), "$2^3 \\times 3^2 \\times 5$", "$8 \\times 9 \\times 5$"),
    ("$4{,}305$", value("place_values"), "$4{,}000 + 300 + 5$", "$4{,}300 + 5$"),
    ("$342$", value("words"), "three hundred forty-two", "three hundred twenty-four", "342"),
    ("$14$", value("roman"), "XIV", "XVI", "14"),
    ("$17 \\div 5$", value("remainder"), "3 R 2", "2 R 7", "3.4"),
    ("$12 : 18$", value("ratio"), "$2 : 3$", "$4 : 6$", "$3 : 2$"),
    ("$(x + 3)(x - 2)$", value("expanded"), "$x^2 + x - 6$", "$x^2 + 3x - 2x - 6$", "$x^2 - 6$"),
    ("$3a + 2b - a$", value(), "$2a + 2b$", "$3a + 2b - a$", "$4ab$"),
    ("$2x^2 - 8$", value("factored"), "$2(x - 2)(x + 2)$", "$2(x^2 - 4)$", "$(2x - 4)(x + 2)$"),
    ("$4a^2 - 9b^2$", value("factored"), "$(2a - 3b)(2a + 3b)$", "$-9b^2 + 4a^2$"),
    ("$6x^2 + 9x$", value("common_factor"), "$3x(2x + 3)$", "$3(2x^2 + 3x)$"),
    ("$y = 2x^2 - 4x + 5$", value("vertex"), "$y = 2(x - 1)^2 + 3$", "$y = 2x(x - 2) + 5$"),
    ("$\\frac{x^2 - 1}{2x + 2}$", value("simplified"), "$\\frac{x - 1}{2}$", "$\\frac{(x - 1)(x + 1)}{2(x + 1)}$"),
    ("$2^3 \\times 2^4$", value("single_power"), "$2^7$", "128", "$2^{12}$"),
    ("$a^{n} \\times a^{n + 1}$", value("single_power"), "$a^{2n + 1}$", "$a^{n^2 + n}$"),
    ("$\\sqrt{72}$", value("simplest_radical"), "$6\\sqrt{2}$", "$3\\sqrt{8}$"),
    ("$\\frac{1}{\\sqrt{3} - 1}$", value("simplest_radical"), "$\\frac{\\sqrt{3} + 1}{2}$", "$\\frac{2}{2\\sqrt{3} - 2}$"),
    ("$\\sqrt{x^2}$", value(), "$\\left|x\\right|$", "$x$"),
    ("$\\cos(30^\\circ)$", value(), "$\\frac{\\sqrt{3}}{2}$", "0.866"),
    ("$\\frac{1}{2} \\;\\square\\; \\frac{2}{3}$", value(), "$<$", "$>$", "="),
    ("$2x^2 - y$ for $x = -3$, $y = 4$", value(given=("@2", "@3")), "14", "$-22$"),
    ("$f(x) = 3x - 1$. Find $f(4)$.", Value(expression="@2", given=ONE), "$f(4) = 11$", "12"),
    ("Round $4{,}650$ to the nearest 100.", value(decimals=-2), "4,700", "4,600", "4,650"),
    ("$2.5\\,\\text{km}$ = ___ m", value(unit="m"), "2,500", "250", "2.5 km", "2,500 cm"),
    ("$135\\,\\text{min}$", value("compound"), "2 h 15 min", "1 h 75 min", "1 h 35 min"),
    ("3 ft by 24 in.", Value(expression="3 ft * 24 in", unit="ft^2"), "6 square feet", "6 ft", "72 ft²", "6"),
    ("Radius 3 cm, to one decimal place.", Value(expression="pi*3^2", unit="cm^2", decimals=1), "28.3 cm²", "28.2 cm²", "28.3 m²"),
    ("3 pens cost \\$7.50.", Value(expression="7.50/3", unit="USD"), "One pen costs \\$2.50.", "\\$2.05", "£2.50"),
    ("How many days are 3 and 4 more?", Value(expression="3 + 4"), "7 days", "7 kg", "–7", "7²", "7x"),
    ("From 11 a.m. for 3 hours.", Value(expression='clock(11, 0, "am") + 3 h'), "2 p.m.", "2 a.m."),
    ("2 packs of 3 T-shirts", Value(expression="2*3"), "6 T-shirts", "5 T-shirts"),
    ("$0 : 3 : 6$", value("ratio"), "$0 : 1 : 2$", "$0 : 1 : 3$"),
    ("15% of 80", Value(expression="15 % * 80"), "12", "1,200"),
    ("2 kg at 3 m/s²", Value(expression="2 kg * 3 m/s^2", unit="N"), "6 N", "6 J"),
    ("From 9:45 a.m. for 3 hours.", Value(expression='clock(9, 45, "am") + 3 h'), "12:45 p.m.", "12:45 a.m."),
    ("Factors of 12", Value(expression="divisors(12)"), "1, 2, 3, 4, 6, 12", "1, 2, 3, 4, 6"),
    ("A prime between 20 and 30", Condition(statements=("is_prime(@answer)", "20 < @answer < 30")), "23", "21", "31"),
    ("Solved by $x = 4$", Condition(statements=("satisfies(@answer, @1)",)), "$2x + 1 = 9$", "$2x - 1 = 9$"),
    ("$2^3 > 3^2$", Truth(statement="@1"), "False", "True", "Perhaps", "No, because $2^3 = 6$."),
    ("Does $x = 3$ solve $2x = 6$?", Verdict(of=Solutions(statements=("@2",)), candidate="$x = 3$"), "Yes.", "No."),
    ("Is $x = 6$ the solution of $\\frac{x}{x - 6} + 3 = \\frac{6}{x - 6}$?",
     Verdict(of=Solutions(statements=("@2",)), candidate="$x = 6$"), "No.", "Yes."),
    ("$17$", Cases(cases=(Case(text="even", when="is_even(@1)"), Case(text="odd", when="is_odd(@1)"))), "Odd", "even"),
    ("$\\mathrm{H_{2}} + \\mathrm{O_{2}} \\rightarrow \\mathrm{H_{2}O}$", Balanced(), "2; 1; 2", "4; 2; 4", "1; 1; 1",
     "$\\mathrm{H_{2}} + \\mathrm{O_{2}} \\rightarrow \\mathrm{H_{2}O_{2}}$"),
]  # fmt: skip
LOCAL = [
    ("de-DE", "$0{,}5x - 1 = 2{,}5$", SOLVE, "$L = \\{7\\}$", "$L = \\{\\}$", "$L = \\{7;\\ 8\\}$"),
    ("de-DE", "$x^2 = 2{,}25$", SOLVE, "$x_1 = -1{,}5$; $x_2 = 1{,}5$", "$x_1 = 1{,}5$"),
    ("de-DE", "$2x > 3$", SOLVE, "$L = \\left]1{,}5;\\ \\infty\\right[$", "$L = \\left[1{,}5;\\ \\infty\\right[$"),
    ("de-DE", "$2x > 3$", SOLVE, "$L = \\{x \\mid x > 1{,}5\\}$", "$L = \\{x \\mid x < 1{,}5\\}$"),
    ("de-DE", cases(["x + y = 5", "x - y = 1"]), XY, "$L = \\{(3 \\mid 2)\\}$", "$L = \\{(2 \\mid 3)\\}$"),
    ("de-DE", "4 Hefte kosten 10 €.", Value(expression="10/4", unit="EUR"), "Ein Heft kostet $2{,}50\\,\\text{€}$.", "2,50 m"),
    ("de-DE", "$12 : 18$", value("ratio"), "$2 : 3$", "$\\frac{2}{3}$"),
    ("de-DE", "$y = (x - 1)^2 - 4$", Value(expression="vertex(@1)"), "$S(1 \\mid -4)$", "$S(-1 \\mid -4)$"),
    ("de-DE", "$2345$", value("words"), "zweitausenddreihundertfünfundvierzig", "zweitausenddreihundertvierundfünfzig"),
    ("de-DE", "Ab 23:30 Uhr 45 Minuten", Value(expression="clock(23, 30) + 45 min"), "0:15 Uhr", "23:75 Uhr"),
    ("pt-BR", "3 de R\\$ 1.250,50", Value(expression="3*1250.5", unit="BRL"), "R\\$ 3.751,50", "R\\$ 3,75"),
    ("pt-BR", "$\\mathrm{mmc}(4;\\ 6)$", value(), "12", "24"),
    ("pt-BR", "$3 \\cdot 4 = 7$", Truth(statement="@1"), "Não, pois $3 \\cdot 4 = 12$.", "Sim"),
]  # fmt: skip
ROWS = [("en-US", *row) for row in ENGLISH] + LOCAL


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[1])
def test_the_right_key_is_proved_and_every_other_is_rejected(row):
    locale, prompt, check, right, *wrong = row
    assert_proved(ask(prompt, check, right), locale)
    for answer in wrong:
        assert_rejected(ask(prompt, check, answer), locale)


@pytest.mark.parametrize(
    ("prompt", "check", "answer", "code"),
    [
        ("$3 + 4$", value(), "8", "wrong_answer"),
        ("$3 + 4$", value(), " ", "missing_answer"),
        ("$3 + 4$", value(unit="cm"), "7 m", "wrong_unit"),
        ("$3 + 4$ = ___ kg", value(unit="cm"), "7", "wrong_unit"),
        ("$\\frac{6}{8}$", value("lowest_terms"), "$\\frac{6}{8}$", "wrong_form"),
        ("$3 + 4$", value(), "$4 + 3$", "unfinished_answer"),
        ("$1 \\div 3$", value(decimals=2), "0.33", "rounding_not_stated"),
        ("$1 \\div 3$ to one decimal place", value(decimals=2), "0.33", "wrong_rounding"),
        ("$1 \\div (2 - 2)$", value(), "0", "undefined_task"),
        ("$x + \\sin(x) = 2$", SOLVE, "$x = 1.1$", "undecided"),
        ("$\\sin(x) = 0.5$", SOLVE, "30°", "undecided"),
        ("$x = y$", Solutions(statements=ONE, domain="natural"), "no solution", "undecided"),
        ("Degrees in a triangle?", Value(expression="180", constants=("180",)), "180", "undecided"),
        ("$\\int x$", value(), "1", "undecided"),
    ],
)
def test_a_finding_names_the_kind_of_fault(prompt, check, answer, code):
    assert code in codes(ask(prompt, check, answer))
