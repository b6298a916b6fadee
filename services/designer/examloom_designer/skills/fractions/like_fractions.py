"""Sums and differences of fractions and mixed numbers that share a denominator."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Condition
from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, drill, find_error, story
from examloom_designer.skills.fractions.arithmetic import (
    denominators,
    has_begun,
    mixed,
    over,
    stage,
    story_unit,
    sum_lines,
)
from examloom_designer.skills.fractions.working import Working, for_classes, practice, row


def _below(draw: Draw) -> int:
    return draw.choice([n for n in denominators(draw.pupils) if n > 4])


def _working(first: int, sign: str, second: int, below: int) -> Working:
    way = 1 if sign == "+" else -1
    above, joined = first + way * second, f"({first} {sign} {second})"
    wrong = {
        "denominators_added": [f"{joined}/({below} + {below})", f"{above}/{2 * below}"],
        "miscounted": [f"{joined}/{below}", f"{above + 1}/{below}"],
    }
    if first != second:
        wrong["other_operation"] = [f"{abs(first - way * second)}/{below}"]
    result = Fraction(above, below)
    lines = [f"{joined}/{below}", f"{above}/{below}"]
    return Working(f"{first}/{below} {sign} {second}/{below}", lines, wrong, [str(result), mixed(result)])


def _numbers(draw: Draw, sign: str) -> tuple[int, int, int]:
    below = _below(draw)
    first, second = draw.integer(1, below - 1), draw.integer(1, below - 1)
    within_one = draw.easy or stage(draw.pupils) < 4
    draw.require(first > second if sign == "-" else first + second < below or not within_one)
    return first, second, below


def two(draw: Draw) -> Problem:
    sign = draw.in_turn("+-")
    first, second, below = draw.attempt(lambda again: _numbers(again, sign))
    if draw.easy:
        return _working(first, sign, second, below).problem()
    so_far, then = (first + second, "-") if sign == "+" else (first - second, "+")
    most = min(so_far, below) - 1 if then == "-" else below - so_far - 1
    third = draw.integer(1, most, without=(first, second))
    start, end = _working(first, sign, second, below), _working(so_far, then, third, below)
    wrong = {name: [end.term, *lines] for name, lines in end.wrong.items()}
    return replace(
        end, term=f"{start.term} {then} {third}/{below}", lines=[end.term, *end.lines], wrong=wrong
    ).problem()


def with_wholes(draw: Draw) -> Problem:
    below, sign, exchanging = _below(draw), draw.in_turn("+-"), draw.hard or draw.part > 0
    first, second = (Fraction(draw.integer(1, below - 1), below) for _ in range(2))
    draw.require(first != second and (first + second > 1 if sign == "+" else first < second) == exchanging)
    first, second = first + draw.integer(3, 6), second + draw.integer(1, 2)
    result, lines = first + second if sign == "+" else first - second, sum_lines(first, sign, second, below)
    slip = {"whole_lost": result - 1} if sign == "+" else {"whole_kept": result + 1}
    wrong = {name: [lines[1], over(value, below)] for name, value in slip.items() if exchanging}
    return Working(lines[0], [*lines[1:], over(result, below)], wrong, [mixed(result), str(result)]).problem()


def missing(draw: Draw) -> Problem:
    total, known, below = _numbers(draw, "-")
    return _working(total, "-", known, below).filling(f"{known}/{below} + ? = {total}/{below}")


def split(draw: Draw) -> Problem:
    below = draw.choice((8, 10, 12))
    above = draw.integer(5, below - 1)
    a, b = draw.sample(range(1, above // 2 + 1), 2)

    def terms(*numerators: int, below: int = below) -> str:
        return " + ".join(f"{n}/{below}" for n in numerators)

    right = draw.choice((terms(a, above - a), terms(1, 2, above - 3)))
    return Problem(
        prompt=Say("sums", whole=f"{above}/{below}"),
        answer=right,
        check=Condition(statements=("@answer = @whole",)),
        steps=[f"{right} = {above}/{below}"],
        mistakes=[
            Mistake("denominators_added", terms(above // 2, above - above // 2, below=below // 2)),
            Mistake("miscounted", terms(b + 1, above - b)),
            Mistake("miscounted", terms(1, 1, above - 3)),
        ],
    )


def everyday(draw: Draw) -> Problem:
    sign = draw.choice("+-")
    first, second, below = _numbers(draw, sign)
    key = draw.variant("joined" if sign == "+" else "taken")
    unit = story_unit(draw, key.partition(".")[2])
    told = Say(key, who=draw.person(), a=f"{first}/{below} {unit}", b=f"{second}/{below} {unit}")
    return _working(first, sign, second, below).told(told, f"@a {sign} @b", unit)


def rest(draw: Draw) -> Problem:
    first, second, below = _numbers(draw, "+")
    draw.require(first + second < below and first != second)
    draw.prefer(below - first - second not in (first, second))
    told = Say(draw.variant("remaining"), who=draw.person(), a=f"{first}/{below}", b=f"{second}/{below}")
    before = [row(f"{first}/{below} + {second}/{below}", f"{first + second}/{below}"), f"1 = {below}/{below}"]
    return _working(below, "-", first + second, below).told(told, "1 - @a - @b", before=before)


SUMS = ["4.NF.B.3a", "ENG-Y3-FR-5", "ENG-Y4-FR-4"]
STORIES = ["4.NF.B.3d", "ENG-Y3-FR-7", "ENG-Y4-FR-4"]
FORMS = for_classes(
    has_begun,
    [
        *practice(two, codes=SUMS),
        find_error(two, levels=["hard"], codes=SUMS),
        drill(with_wholes, levels=["easy"], codes=["4.NF.B.3c"], grades=(4, 6)),
        find_error(with_wholes, levels=["hard"], codes=["4.NF.B.3c"], grades=(4, 6)),
        drill(missing, parts=(2, 2), levels=["medium"], codes=SUMS),
        choice(split, levels=["easy"], codes=["4.NF.B.3b"], grades=(4, 5)),
        story(everyday, levels=["medium"], codes=STORIES),
        story(rest, levels=["hard"], codes=STORIES),
    ],
)
