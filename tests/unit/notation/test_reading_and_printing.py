import random
from decimal import Decimal
from fractions import Fraction

import pytest

from examloom_notation.faults import notation_faults
from examloom_notation.numbers import (
    decimal,
    format_number,
    mixed,
    money,
    numbers_in_prose,
    roman,
    roman_value,
)
from examloom_notation.parsing import parse, parse_operation
from examloom_notation.placeholders import fill
from examloom_notation.printing import latex, latex_operation, plain
from examloom_notation.text import prose, spans, split
from examloom_notation.tidy import tidy
from examloom_notation.tree import Binary, Call, Group, Name, NotationError, Number, Quantity, Sign, bare
from examloom_validator.proof.algebra.limits import Undecided, renew_allowance
from examloom_validator.proof.evaluation import Scope

LOCALES = ("de-DE", "en-US", "en-GB", "pt-BR")
FORMULAS = [
    "3x - 8 = 13", "(x + 1)/2 - 2.50*4 : 3", "0.1(6) + 0.(142857)", "2 1/3 + 6/8", "25 % * 80 EUR",
    "17 : 5 = remainder(3, 2)", "2^(n + 1) * x^2 * 10^-3", "sqrt(2) + root(8, 3) + 2sqrt(x)", "2pi*r",
    "log(8, 2) + ln(x) + sin(30°) + cos(alpha)^2", "abs(-3) + 5! + binomial(5, 2)", "1 < x <= 3", "pi ~ 3.14",
    "3 + ? = 7", "1/2 ? 2/3", "P(2, -3.5)", "L = {1, 2.5}", "L = {}", "[1, 2[", "]-infinity, 3]",
    "system(x + y = 3, x - y = 1)", "x_1 = 2 or x_2 = -3", "f(x) = 2(x - 1)^2", "segment(AB) = 5 cm",
    "angle(ABC) = 30°", "12345.5 km/h", "9.81 m/s^2", "3.50 USD + 2 BRL + 1200 GBP", "2 h 15 min",
    "clock(7, 5)", 'clock(7, 30, "pm")', "roman(14)", "gcd(12, 18)", "not x > 2 and x != 3", "-5 °C",
    '2chem("H2") + chem("O2") -> 2chem("H2O")', "3 l + 5 Ω", "x in {1, 2}", "A'(1, 2)", "2 EUR/kg",
    "{x | x > 3}", "A_Kreis = 4 cm^2", "(12 km)/(3 h)", "[3 - (2 + 1)]*2", "1234567.891", "x = 1 ± sqrt(2)",
    "x in reals", "1, 2, 3, ellipsis", "3 ∣ 12", "g ⊥ h", "1.5 V * 2 A", "100 % ≙ 80 EUR", "? cm", "x °",
]  # fmt: skip


@pytest.mark.parametrize("formula", FORMULAS)
def test_what_is_printed_reads_back_the_same(formula):
    tree = parse(formula)
    assert bare(parse(plain(tree))) == bare(tree)
    for locale in LOCALES:
        assert bare(parse(latex(tree, locale), locale)) == bare(tree)


def _random_term(draw, depth):
    if depth == 0:
        return draw.choice([Number("2"), Number("3"), Number("1.5"), Number("12000"), *map(Name, "abfxm")])
    left, right = (_random_term(draw, draw.randrange(depth)) for _ in range(2))
    op = draw.choice(["+", "-", "*", "", "", ":", "/", "^", "sign", "group", "sqrt", "abs"])
    if op in ("sqrt", "abs"):
        return Call(op, (left,))
    if op in ("sign", "group"):
        return Sign("-", left) if op == "sign" else Group(left)
    return Binary(op, left, draw.choice([Number("2"), Sign("-", Number("1"))]) if op == "^" else right)


def test_printing_and_tidying_never_change_the_value_of_a_term():
    draw = random.Random(1)
    letters = {
        name: Scope().term(Number(str(n))) for name, n in zip("abfxm", (5, 7, 11, 13, 17), strict=True)
    }
    for _ in range(500):
        tree, locale, scope = _random_term(draw, 4), draw.choice(LOCALES), Scope(letters)
        renew_allowance()
        try:
            value = scope.term(tree)
        except Undecided:
            continue
        assert scope.term(tidy(tree)).equals(value), plain(tree)
        for show, where in ((latex, locale), (plain, locale), (plain, None)):
            text = show(tree, where)
            assert scope.term(parse(text, where)).equals(value), text
        assert latex(parse(latex(tree, locale), locale), locale) == latex(tree, locale)


@pytest.mark.parametrize(
    ("typed", "locale", "meant"),
    [
        ("0,5 · 4", "de-DE", "0.5*4"),
        ("12 : 4", "de-DE", "12 : 4"),
        ("1.000,5 − x²", "de-DE", "1000.5 - x^2"),
        ("10 000 + 2½", "de-DE", "10000 + 2 1/2"),
        ("P(2|−3)", "de-DE", "P(2, -3)"),
        ("x1 = 2 oder x₂ = 3", "de-DE", "x_1 = 2 or x_2 = 3"),
        ("3cm · 4 m", "de-DE", "3 cm * 4 m"),
        ("3m + 2ab", "de-DE", "3*m + 2*a*b"),
        ("1,000 x 3", "en-US", "1000*3"),
        ("3 : 4", "en-GB", "ratio(3, 4)"),
        ("$3.50 ÷ 2", "en-US", "3.50 USD : 2"),
        ("0.5(4) + .25", "en-US", "0.5*4 + 0.25"),
        ("2|x − 1|", "en-US", "2*abs(x - 1)"),
        ("sen 30° e tg(x)", "pt-BR", "sin(30°) and tan(x)"),
        ("R$ 1.250,50", "pt-BR", "1250.50 BRL"),
        (r"\dfrac12 \le \sqrt[3]{x}", "en-US", "1/2 <= root(x, 3)"),
    ],
)
def test_mathematics_is_read_as_teachers_type_it(typed, locale, meant):
    assert bare(parse(typed, locale)) == bare(parse(meant))


@pytest.mark.parametrize(
    ("locale", "printed"),
    [
        ("de-DE", r"12\,345{,}5 \cdot \sin(x) : \mathrm{kgV}(4;\ 6)"),
        ("en-US", r"12{,}345.5 \times \sin(x) \div \mathrm{LCM}(4,\ 6)"),
        ("pt-BR", r"12.345{,}5 \cdot \mathrm{sen}(x) \div \mathrm{mmc}(4;\ 6)"),
    ],
)
def test_each_locale_has_its_own_marks(locale, printed):
    assert latex(parse("12345.5*sin(x) : lcm(4, 6)"), locale) == printed


@pytest.mark.parametrize(
    ("unit", "locale", "printed"),
    [("p", "en-GB", "15p"), ("¢", "en-US", "15¢"), ("ct", "de-DE", "15\u00a0ct")],
)
def test_pence_and_cents_stand_close_to_their_number_in_english(unit, locale, printed):
    assert plain(Quantity(Number("15"), unit), locale) == printed


def test_placeholders_get_the_brackets_that_they_need():
    assert latex(fill("3x^2 - x", x=-2), "de-DE") == r"3 \cdot (-2)^2 - (-2)"
    assert latex(fill("a*b", a="x + 1", b=Fraction(1, 2)), "de-DE") == r"(x + 1) \cdot \frac{1}{2}"
    assert latex(fill("2x", x=Fraction(1, 2)), "de-DE") == r"2 \cdot \frac{1}{2}"
    operation = latex_operation(":", fill("a", a=-3), "en-US")
    assert (operation, parse_operation(operation, "en-US")) == (r"\div (-3)", (":", parse("(-3)")))


@pytest.mark.parametrize(
    ("a", "b", "c", "printed"),
    [(1, -3, 0, "x^2 - 3x"), (-1, 1, -2, "-x^2 + x - 2"), (0, -1, 5, "-x + 5"), (0, 0, 0, "0")],
)
def test_a_tidy_term_has_no_needless_signs_or_factors(a, b, c, printed):
    assert latex(tidy(fill("a*x^2 + b*x^1 + c", a=a, b=b, c=c)), "en-US") == printed


@pytest.mark.parametrize(
    ("math", "locale", "code"),
    [
        ("x + -3", "en-US", "double_sign"),
        ("1x", "en-US", "needless_factor"),
        ("x^1", "en-US", "needless_exponent"),
        ("-0", "en-US", "negative_zero"),
        ("0.30000000000000004", "en-US", "float_noise"),
        ("3.5", "de-DE", "decimal_mark"),
        ("3{,}5", "en-GB", "decimal_mark"),
        (r"6 \div 2", "de-DE", "foreign_operator"),
        (r"\sin(x)", "pt-BR", "foreign_function"),
        ("3 +", "pt-BR", "unreadable"),
    ],
)
def test_bad_notation_is_listed(math, locale, code):
    assert code in [fault.code for fault in notation_faults(math, locale)]


def test_our_own_printing_has_no_faults():
    for locale in LOCALES:
        assert [f for text in FORMULAS for f in notation_faults(latex(parse(text), locale), locale)] == []


def test_numbers_keep_their_written_form():
    trees = [decimal(Fraction(1, 6)), decimal(Decimal("2.345"), 2), decimal(-0.001, 2), decimal(1250, -2)]
    trees += [decimal(0.1 + 0.2), mixed(Fraction(-7, 3)), money(Fraction(5, 2), "EUR")]
    assert list(map(plain, trees)) == ["0.1(6)", "2.35", "0.00", "1300", "0.3", "-mixed(2, 1, 3)", "2.50 EUR"]
    assert format_number(Decimal("-1234.50"), "pt-BR") == "−1.234,50"
    assert all(roman_value(roman(n)) == n for n in range(1, 4000))
    assert roman(1994) == "MCMXCIV"


def test_numbers_in_prose_follow_the_locale():
    assert numbers_in_prose("1.250 Hefte zu 2,50 €, ½ davon.", "de-DE") == [1250, 2.5, 0.5]
    assert numbers_in_prose("1,250 pens at 2.50, 3, 4.", "en-US") == [1250, 2.5, 3, 4]


def test_item_text_splits_at_its_marks():
    text = r"Pay \$2 **for $x$** or $\$3$: ___ **"
    assert [segment.kind for segment in split(text)].count("gap") == 1
    assert spans(text) == ["x", r"\$3"]
    assert prose(text).split() == ["Pay", "$2", "for", "or", ":", "**"]


@pytest.mark.parametrize(
    "text",
    ["(" * 30 + "1" + ")" * 30, "1+" * 200 + "1", "9" * 61, "2^1001", "1e999999999", "x" * 2001, "", "2 3"],
)
def test_input_past_a_limit_is_refused(text):
    with pytest.raises(NotationError):
        parse(text)
