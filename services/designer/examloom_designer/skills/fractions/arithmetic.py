"""Writes fractions, and works the four operations on them as a textbook does."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm, prod

from examloom_designer.kit import Draw, Pupils
from examloom_designer.skills.fractions.working import Working

_GERMAN_START = 5


def stage(pupils: Pupils) -> int:
    """The US grade whose fractions and decimals match the class's. England is a year ahead, Brazil starts
    a year later, and Germany teaches nearly everything at once."""
    if pupils.country == "uk":
        return pupils.grade + 1
    if pupils.country == "br" and pupils.grade <= 5:
        return pupils.grade - 1
    if pupils.country == "de":
        return max(pupils.grade, 6) if pupils.grade >= _GERMAN_START else 3
    return pupils.grade


def has_begun(pupils: Pupils) -> bool:
    """Whether fractions are numbers to the class. German primary schools use them only with units."""
    return pupils.met.fractions and (pupils.country != "de" or pupils.grade >= _GERMAN_START)


def denominators(pupils: Pupils) -> tuple[int, ...]:
    if stage(pupils) > 4:
        return 2, 3, 4, 5, 6, 7, 8, 9, 10, 12
    if stage(pupils) == 4:
        return 2, 3, 4, 5, 6, 8, 10, 12
    first = {"us": (2, 3, 4, 6, 8), "br": (2, 3, 4, 5, 10), "de": (2, 4, 8)}
    return first.get(pupils.country, (2, 3, 4, 5, 6, 8, 10))


def story_unit(draw: Draw, metric: str) -> str:
    """A fraction of a foot is too short for a ribbon or a flower bed."""
    return "yd" if metric == "m" and draw.pupils.customary else draw.pupils.unit(metric)


def parts(whole: int, above: int, below: int) -> str:
    return f"{whole} {above}/{below}" if whole and above else f"{above}/{below}" if above else str(whole)


def over(number: Fraction, below: int) -> str:
    """With that denominator, and its wholes taken out."""
    return parts(*divmod(int(number * below), below), below)


def mixed(number: Fraction) -> str:
    return "-" * (number < 0) + over(abs(number), number.denominator)


def final(number: Fraction, pupils: Pupils) -> str:
    """Brazilian books leave a result as an improper fraction."""
    return str(number) if pupils.country == "br" else mixed(number)


def _finished(
    term: str, lines: Sequence[str], result: Fraction, wrong: Mapping[str, Sequence[str]], pupils: Pupils
) -> Working:
    others = [str(result), mixed(result)]
    return Working(term, [*lines, final(result, pupils)], wrong, others, simplified=True)


def sum_lines(first: Fraction, sign: str, second: Fraction, below: int) -> list[str]:
    """From the common denominator to the result, before that is simplified."""
    (whole, above), (other_whole, other) = (divmod(int(n * below), below) for n in (first, second))
    lines = [f"{over(first, below)} {sign} {over(second, below)}"]
    if sign == "+":
        return [*lines, parts(whole + other_whole, above + other, below)]
    if above < other:
        whole, above = whole - 1, above + below
        lines.append(f"{parts(whole, above, below)} - {over(second, below)}")
    return [*lines, parts(whole - other_whole, above - other, below)]


def summed(first: Fraction, sign: str, second: Fraction, pupils: Pupils) -> Working:
    """A sum or a positive difference."""
    way, below = 1 if sign == "+" else -1, lcm(first.denominator, second.denominator)
    (whole, rest), (other_whole, other) = divmod(first, 1), divmod(second, 1)
    wholes, above = whole + way * other_whole, rest.numerator + way * other.numerator
    lines, wrong = sum_lines(first, sign, second, below), {}
    if above > 0 and rest and other and rest.denominator != other.denominator:
        kept = f"{parts(whole, rest.numerator, below)} {sign} {parts(other_whole, other.numerator, below)}"
        wrong["numerators_kept"] = [kept, parts(wholes, above, below)]
        if (across := rest.denominator + way * other.denominator) > 1:
            wrong["across"] = [parts(wholes, above, across)]
    if way > 0 and not wholes:
        wrong["denominators_added"] = [lines[0], f"{(rest + other) * below}/{2 * below}"]
    if way < 0 and rest < other and wholes > 0:
        wrong["parts_swapped"] = [lines[0], over(wholes + other - rest, below)]
        unpaid = parts(whole, int((rest + 1) * below), below)
        wrong["whole_kept"] = [lines[0], f"{unpaid} - {over(second, below)}", over(first - second + 1, below)]
    if first != second:
        wrong["other_operation"] = [final(abs(first - way * second), pupils)]
    return _finished(f"{mixed(first)} {sign} {mixed(second)}", lines, first + way * second, wrong, pupils)


def _product_lines(first: Fraction, second: Fraction) -> list[str]:
    below = [n.denominator for n in (first, second) if n.denominator > 1]
    if not below:
        return [str(first * second)]
    return [
        f"({first.numerator} * {second.numerator})/({' * '.join(map(str, below))})".replace(
            f"/({below[0]})", f"/{below[0]}"
        ),
        f"{first.numerator * second.numerator}/{prod(below)}",
    ]


def multiplied(first: Fraction, second: Fraction, pupils: Pupils) -> Working:
    (whole, rest), (other_whole, other) = divmod(first, 1), divmod(second, 1)
    wrong = {"added": [final(first + second, pupils)]}
    if not rest:
        below = second.denominator
        wrong["both_multiplied"] = [
            f"({whole} * {second.numerator})/({whole} * {below})",
            f"{whole * second.numerator}/{whole * below}",
        ]
        wrong["denominator_multiplied"] = [
            f"{second.numerator}/({whole} * {below})",
            f"{second.numerator}/{whole * below}",
        ]
    elif other:
        improper = [f"{first} * {second}"] if whole or other_whole else []
        wrong["crosswise"] = [*improper, *_product_lines(first, 1 / second), final(first / second, pupils)]
        above, below = first.numerator * second.numerator, first.denominator + second.denominator
        wrong["denominators_added"] = [
            *improper,
            f"{above}/({first.denominator} + {second.denominator})",
            f"{above}/{below}",
        ]
    if rest and whole and other_whole:
        wrong["piecewise"] = [
            f"{whole} * {other_whole} + {rest} * {other}",
            mixed(whole * other_whole + rest * other),
        ]
    if not rest and other_whole:
        wrong = {
            "added": wrong["added"],
            "wholes_only": [f"{whole} * {other_whole} + {other}", mixed(whole * other_whole + other)],
        }
    lines = [f"{first} * {second}", *_product_lines(first, second)]
    return _finished(f"{mixed(first)} * {mixed(second)}", lines, first * second, wrong, pupils)


def divided(first: Fraction, second: Fraction, pupils: Pupils) -> Working:
    start = f"{first} : {second}"
    wrong = {
        name: [start, f"{left} * {right}", final(left * right, pupils)]
        for name, left, right in (
            ("not_inverted", first, second),
            ("first_inverted", 1 / first, second),
            ("both_inverted", 1 / first, 1 / second),
        )
    }
    lines = [start, f"{first} * {1 / second}", _product_lines(first, 1 / second)[-1]]
    return _finished(f"{mixed(first)} : {mixed(second)}", lines, first / second, wrong, pupils)
