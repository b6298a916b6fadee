"""No text makes the parser or the engine run code, raise, hang or fill the memory."""

import random

import pytest

from examloom_contracts.checks import Balanced, Condition, FirstError, Solutions, Truth, Value
from examloom_notation.faults import notation_faults
from examloom_notation.parsing import parse
from examloom_notation.printing import latex, plain
from examloom_notation.tidy import tidy
from examloom_notation.tree import NotationError
from examloom_validator.proof import decide_equality, judge_working, prove
from examloom_validator.proof.functions import function_names
from examloom_validator.proof.written_forms import FORMS
from tests.support.proof import ask, steps

PIECES = r"""0 1 2 9 99 0,5 1.5 x y f L pi e + - * / : ^ ! = < ≈ ± ( ) [ ] { } | , ; ? % ° € $ " ' _ ² ½ √ ∞ \
@1 \frac \sqrt \text{cm} \text{ \mathrm{H_2} \overline{3} \left( \right)
\begin{cases} \\ \end{cases} \log_2 sin km or in R ٣ 7:30"""
OPERANDS = [
    "0",
    "1",
    "-2",
    "7",
    "0.5",
    "999",
    "x",
    "y",
    "?",
    "pi",
    "3 cm",
    "30°",
    '"H2O"',
    "(1, 2)",
    "{}",
    "@1",
]
OPERANDS += ["list(1, 2, 3)", "[1, 2[", "10^59", "infinity", "((0, 0), (1, 1))", "@answer", "reals", "5 %"]
SHAPES = [
    "({} + {})",
    "({} - {})",
    "({} * {})",
    "({})/({})",
    "({})^({})",
    "({} = {})",
    "({} < {})",
    "({} ~ {})",
]
LOCALES = ("de-DE", "en-US", "en-GB", "pt-BR")


def soup(draw):
    return draw.choice(("", " ")).join(draw.choices(PIECES.split(), k=draw.randint(1, 7)))


def formula(draw, depth=2):
    if depth == 0 or draw.random() < 0.3:
        return draw.choice(OPERANDS)
    parts = [formula(draw, depth - 1) for _ in range(3)]
    if draw.random() < 0.6:
        return draw.choice(SHAPES).format(*parts)
    return f"{draw.choice(function_names())}({', '.join(parts[: draw.randint(1, 3)])})"


def try_text(draw):
    text, locale = soup(draw), draw.choice(LOCALES)
    notation_faults(text, locale)
    decide_equality(text, locale)
    judge_working([text, soup(draw)], locale)
    try:
        tree = parse(text, locale)
    except NotationError:
        return False
    return bool(latex(tidy(tree), locale) + plain(tree, locale))


def try_question(draw):
    def shown():
        try:
            return latex(parse(formula(draw)), "en-US")
        except (NotationError, ValueError):
            return soup(draw)

    check = draw.choice(
        [
            Value(expression=formula(draw), form=draw.choice([None, *FORMS])),
            Value(
                expression="@1", decimals=draw.choice([None, 2, 10**9]), unit=draw.choice([None, "cm", "^"])
            ),
            Solutions(statements=(f"{formula(draw)} = x",), domain=draw.choice(["real", "natural"])),
            Solutions(statements=("@1", f"{formula(draw)} = y"), unknowns=("x", "y")),
            Condition(statements=(f"{formula(draw)} = @answer",)),
            Truth(statement=formula(draw)),
            Balanced(),
            FirstError(),
        ]
    )
    lines = steps(shown(), f"{shown()} ‖ {soup(draw)}", shown())
    question = ask(f"${shown()}$ {soup(draw)}", check, draw.choice([f"${shown()}$", soup(draw)]), steps=lines)
    return prove(question.model_copy(update={"working": lines}), "en-US")


def test_any_string_of_symbols_is_read_or_refused():
    draw = random.Random(2)
    assert 0 < sum(try_text(draw) for _ in range(1500)) < 1500


def test_a_question_of_random_formulas_is_proved_or_has_an_error():
    draw = random.Random(3)
    for proof in (try_question(draw) for _ in range(500)):
        assert (proof.verification == "proved") != any(finding.is_error for finding in proof.findings)


@pytest.mark.parametrize(
    "expression",
    [
        "9^9^9",
        "1e999999999",
        "((10^999)^999)^999",
        "(a + b + c + d + x + y)^60",
        "factorial(10^9)",
        "sqrt(10^59 + 19)",
        "is_prime(2^521 - 1)",
        "count(integers(1, 10^12))",
        "divisors(factorial(200))",
        "round(1, 10^9)",
        "2^(10^50*x)",
        "2^(10^50 + 1/2)",
        "solutions(x^999 + x = 1)",
        "each(a, integers(1, 999), each(b, integers(1, 999), a*b))",
        "sqrt(" * 500 + "2" + ")" * 500,
    ],
    ids=lambda text: text[:30],
)
def test_an_endless_calculation_is_given_up(expression):
    proof = prove(ask("", Value(expression=expression), "1"), "en-US")
    assert "undecided" in [finding.code for finding in proof.findings]


def test_python_in_a_formula_is_not_run(tmp_path):
    code = f"__import__('pathlib').Path('{tmp_path}/ran').touch()"
    question = ask(f"${code}$", Value(expression=code), code, steps=steps(code))
    assert prove(question, "en-US").verification == "unverified"
    assert not list(tmp_path.iterdir())
