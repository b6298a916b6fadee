import re
from pathlib import Path

import pytest

from examloom_notation.parsing import parse
from examloom_validator.proof.algebra.limits import renew_allowance
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.functions import function_names
from examloom_validator.proof.written_forms import FORMS

SQUARE = "((0, 0), (2, 0), (2, 2), (0, 2))"
TRIANGLE = "((0, 0), (4, 0), (0, 3))"
DART = "((0, 0), (2, 1), (4, 0), (2, 4))"
DATA = "list(7, 1, 3, 3, 9, 5, 14)"
FACTS = f"""
gcd(12, 18) = 6 and lcm(4, 6, 10) = 60 and mod(-7, 3) = 2 and divides(3, 12) and not 5 ∣ 12
is_prime(97) and not is_prime(91) and not is_prime(1) and is_square(49) and not is_square(2.5)
prime_factors(60) = list(2, 2, 3, 5) and multiples(4, 3) = list(4, 8, 12) and not terminates(1/6)
digit(4725.38, 100) = 7 and digit(4725.38, 0.01) = 8 and place_value(4725, 2) = 20 and digit_sum(4725) = 18
round(2.5) = 3 and round(-2.5) = -3 and round(1.005, 2) = 1.01 and round_to(37 cm, 5 cm) = 35 cm
round_significant(0.04567, 2) = 0.046 and magnitude(1000) = 3 and floor(-1.5) = -2 and ceil(sqrt(2)) = 2
numerator(6/8) = 6 and denominator(0.75) = 4 and compare(1 m, 99 cm) = ">" and choose(1 > 2, 3, 4) = 4
mean({DATA}) = 6 and median({DATA}) = 5 and mode({DATA}) = 3 and range({DATA}) = 13 and count({DATA}) = 7
quartiles({DATA}) = list(3, 5, 9) and iqr(1, 2, 3, 4) = 2 and mad(1, 2, 6) = 2 and mode(1, 1, 2, 2) = {{1, 2}}
standard_deviation(1, 3) = 1 and weighted_mean((1, 4), (2, 1)) = 2 and binomial(6, 2) = 15
correlation((1, 2, 3), (6, 4, 2)) = -1 and correlation((1, 2, 3), (1, 3, 2)) = 0.5
farthest_from_trend((1, 2, 3, 4, 5), (2, 4, 1, 8, 10)) = (3, 1)
count(those(p, pairs(integers(1, 6), integers(1, 6)), x_of(p) + y_of(p) = 7)) = 6 and count(list()) = 0
sum(each(n, integers(1, 3), n^2)) = 14 and item(sorted(3, 1, 2), 1) = 1 and position((5, 7), 7) = 2
solutions(x^2 = 4) = {{2, -2}} and solution(system(x + y = 3, x - y = 1)) = (2, 1)
solutions(x = x) = reals and count(solutions(x^2 < 0)) = 0
equivalent(2x = 6, x + 1 = 4) and not equivalent(x^2 = 9, x = 3) and not same_equation(2x = 6, x = 3)
equivalent(y = 2x + 1, 4x - 2y = -2) and not equivalent(y = 2x + 1, y = 2x) and satisfies(y > x, (1, 2))
slope(2x + 4y = 8) = -1/2 and intercept(f(x) = 3x - 1) = -1 and slope((1, 1), (3, 5)) = 2
vertex(x^2 - 4x + 1) = (2, -3) and discriminant(x^2 + 2x = 3) = 16 and zeros(y = x^2 - 1) = {{-1, 1}}
on_graph((2, 4), y = x^2) and line_through((0, 1), (1, 3)) = 2x + 1 and not is_linear(y = 1/x)
value_at(line_through((0, 1), (1, 3)), 4) = 9 and pole(3/(2x - 4) + 1) = 2 and pole(3/x) = 0
horizontal_asymptote(3/(x - 2) - 5) = -5 and horizontal_asymptote(1/x) = 0 and period(cos(pi*x/6)) = 12
amplitude(1 - 3*sin(2x)) = 3 and midline(1 - 3*sin(2x)) = 1 and period(sin(-2x + 1)) = pi
circle_centre(x^2 + y^2 - 4x + 2y = 4) = (2, -1) and radius_squared(2x^2 + 2y^2 - 8x + 4y = 8) = 9
area({TRIANGLE}) = 6 and perimeter({TRIANGLE}) = 12 and angle((1, 0), (0, 0), (1, 1)) = 45°
sum(angles({DART})) = 360° and max(angles({DART})) > 180° and distance((0, 0), (1, 1)) = sqrt(2)
symmetry_axes({SQUARE}) = 4 and symmetry_axes({DART}) = 1 and symmetry_axes({TRIANGLE}) = 0
rotational_order({SQUARE}) = 4 and rotational_order((0, 0), (3, 0), (4, 1), (1, 1)) = 2
reflect((1, 2), ((0, 0), (1, 1))) = (2, 1) and rotate((2, 1), 90°, (1, 1)) = (1, 2)
congruent({TRIANGLE}, rotate({TRIANGLE}, 90°)) and not congruent({TRIANGLE}, dilate({TRIANGLE}, 2))
similar({TRIANGLE}, dilate({TRIANGLE}, 2)) and not same_polygon({SQUARE}, translate({SQUARE}, (1, 0)))
((0, 0), (1, 2)) ∥ ((1, 0), (3, 4)) and ((0, 0), (1, 2)) ⊥ ((0, 0), (-2, 1))
foot((0, 2), ((0, 0), (1, 1))) = (1, 1) and collinear((0, 0), (1, 1), (3, 3)) and quadrant((-1, 2)) = 2
elapsed(clock(22, 30), clock(1, 0)) = 2.5 h and on_dial(clock(15, 5)) = clock(3, 5)
date(2024, 2, 28) + 2 d = date(2024, 3, 1) and weekday(date(2000, 1, 1)) = 6 and days_in_month(1900, 2) = 28
molar_mass("Ca(OH)2", 0) = 74 g/mol and atoms(2chem("Al2(SO4)3"), "O") = 24
missing_coefficient(chem("CH4") + ? chem("O2") -> chem("CO2") + 2chem("H2O")) = 2
36 km/h = 10 m/s and 1 l = 1000 cm^3 and 1 kWh = 3600 kJ and 1 mi = 1760 yd and 180° = pi and 1 m != 1 kg
8^(2/3) = 4 and sqrt(8) = 2sqrt(2) and log(1/8, 2) = -3 and sin(45°) = sqrt(2)/2 and tan(45°) = 1
missing_terms((3, ?, 11, 15, ?)) = list(7, 19) and missing_terms((1, 2, 4, 8, 16, ?)) = 32
missing_terms((2, 7, 5, 10, 8, ?)) = 13 and pattern_term((1, 3, 6, 10, 15), 8) = 36
pattern_term(("a", "b", "b", "a", "b", "b"), 10) = "a" and number_named("eine Milliarde neun") = 1000000009
law_shown(2*(3 + 4) = 2*3 + 2*4) = "distributive" and law_shown(2 + (3 + 4) = (2 + 3) + 4) = "associative"
sqrt(2) ∉ rationals and sqrt(4) in naturals and [1, 3] ∩ ]2, 5] = ]2, 3] and ratio(2, 3) = ratio(4, 6)
"""


@pytest.mark.parametrize("fact", FACTS.strip().splitlines(), ids=lambda fact: fact[:30])
def test_known_facts_hold(fact):
    renew_allowance()
    for statement in fact.split(" and "):
        assert Scope().holds(parse(statement)), statement


def test_the_reference_names_every_function_and_form():
    reference = (Path(__file__).parents[3] / "docs" / "checks.md").read_text("utf-8")
    assert {*function_names(), *FORMS} <= set(re.findall(r"`(\w+)", reference))
