"""Finding the rule of a number pattern, and following one."""

from itertools import accumulate, pairwise

from examloom_contracts.checks import Value
from examloom_contracts.figures import Table
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Say,
    Task,
    by_case,
    choice,
    drill,
    gap,
    justify,
    task,
)
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import reach
from examloom_designer.skills.whole_numbers.sums import step_from, with_boxes


def _top(pupils: Pupils) -> int:
    return min(reach(pupils), 1000)


def _step(draw: Draw) -> int:
    if draw.pupils.grade <= 1:
        return draw.choice((2, 3) if _top(draw.pupils) == 20 else (2, 3, 5, 10))
    return draw.choice((3, 4, 5, 6) if draw.pupils.grade == 2 else (6, 7, 8, 9, 12, 15, 25, 40))


def _walk(draw: Draw, steps: list[int]) -> list[int]:
    offsets = list(accumulate(steps, initial=0))
    low, high = (
        1 - min(offsets),
        min(_top(draw.pupils) - max(offsets), 12 * max(map(abs, steps)) - min(offsets)),
    )
    draw.require(low <= high)
    start = draw.integer(low, high)
    return [start + offset for offset in offsets]


def _steady(draw: Draw, length: int) -> tuple[list[int], int]:
    step = _step(draw) * draw.in_turn((1, -1, 1))
    return _walk(draw, [step] * (length - 1)), step


def _rule(step: int) -> Say:
    return Say("each_time", step=abs(step), rising=step > 0)


def _listed(terms: list[int]) -> str:
    return ", ".join(map(str, terms))


def steady(draw: Draw) -> Problem:
    terms, step = _steady(draw, 6)
    hidden = (4, 5) if draw.easy else draw.choice(((0, 4, 5), (1, 4, 5), (0, 2, 5)))
    return with_boxes(terms, hidden, Say("go_on" if draw.easy else "missing"), [_rule(step)])


def changing(draw: Draw) -> Problem:
    """The steps alternate, grow, or double."""
    kind = draw.choice(("alternate", "grow", "double") if draw.pupils.grade >= 3 else ("alternate", "grow"))
    up, first = _step(draw), draw.integer(1, 3 if draw.pupils.grade < 3 else 7)
    draw.require(up != first)
    if kind == "double":
        terms = [first * 2**at for at in range(7)]
    elif kind == "grow" and _top(draw.pupils) > 20:
        terms = _walk(draw, list(range(first, first + 6)))
    else:
        terms = _walk(draw, [up, first * draw.choice((1, -1))] * 3)
    working = [step_from(before, after - before) for before, after in pairwise(terms[4:])]
    rule = Line(
        _listed([abs(after - before) for before, after in pairwise(terms[:5])]),
        say=Say("gaps"),
        credit=Say("rule_found"),
    )
    return with_boxes(terms, (5, 6), Say("find_rule"), [rule, *working])


def which_rule(draw: Draw) -> Problem:
    terms, step = _steady(draw, 4)
    one = step // abs(step)
    off = draw.choice((2, -2)) if abs(step) > 2 else 2
    near = {"one_over": step + one, "one_short": step - one, "misjudged": step + off * one}
    options = {"right": step, "wrong_way": -step, **dict(draw.sample(list(near.items()), 2))}
    cases = {
        f"rules.{name}": f"min(differences(@prompt)) = {each} = max(differences(@prompt))"
        for name, each in options.items()
    }
    return Problem(
        instruction=Say("which_rule"),
        prompt=_listed(terms),
        answer=Say("rules.right"),
        check=by_case(constants=(), **cases),
        steps=[step_from(terms[0], step)],
        values={name: _rule(each) for name, each in options.items()},
        mistakes=[Mistake(name, Say(f"rules.{name}")) for name in options if name != "right"],
    )


def from_rule(draw: Draw) -> Problem:
    terms, step = _steady(draw, 4)
    return Problem(
        instruction=Say("follow"),
        prompt=Say("from_rule", start=terms[0], step=abs(step), rising=step > 0),
        answer=tuple(terms[1:]),
        check=Value(
            expression=", ".join(f"@start {'+' if step > 0 else '-'} {at}*@step" for at in (1, 2, 3)),
            constants=("2", "3"),
        ),
        steps=[step_from(term, step) for term in terms[:-1]],
    )


def far_term(draw: Draw) -> Problem:
    step, place = _step(draw), draw.choice((10, 11) if draw.pupils.grade == 3 else (12, 15, 20))
    terms = _walk(draw, [step] * 3)
    result = terms[0] + (place - 1) * step
    return Problem(
        prompt=Say("far_term", terms=_listed(terms), place=place),
        statement=Say("far_claim"),
        answer=result,
        check=Value(expression="pattern_term(@terms, @place)"),
        steps=[
            f"{terms[1]} - {terms[0]} = {step}",
            f"{place - 1}*{step} = {result - terms[0]}",
            step_from(terms[0], result - terms[0]),
        ],
        mistakes=[Mistake("one_over", result + step), Mistake("start_ignored", place * step)],
    )


def multiples(draw: Draw) -> Problem:
    step, first = draw.integer(3, 9), draw.integer(2, 5)
    terms = [step * at for at in range(first, first + 6)]
    return with_boxes(terms, (1, 4, 5), Say("multiples"), [Say("multiples_of", step=step)])


def two_rules(draw: Draw) -> Task:
    a, factor, far = draw.integer(2, 6), draw.integer(2, 4), draw.integer(8, 12)
    b = a * factor
    rows = [[name, *(draw.text(step * at) for at in range(4))] for name, step in (("A", a), ("B", b))]
    key = Table(rows=rows, added=[(row, column) for row in (0, 1) for column in (3, 4)])
    filled = Problem(
        instruction=Say("fill_table"),
        answer=(2 * a, 3 * a, 2 * b, 3 * b),
        answer_figure=key,
        response="gap",
        check=Value(expression="2*@a, 3*@a, 2*@b, 3*@b", constants=("2", "3")),
        steps=[step_from(2 * a, a), step_from(2 * b, b)],
    )
    related = Problem(
        prompt=Say("partner", far=a * far),
        answer=b * far,
        check=Value(expression="@far*@b/@a"),
        steps=[f"{b} : {a} = {factor}", f"{2 * b} : {2 * a} = {factor}", f"{a * far}*{factor} = {b * far}"],
    )
    return Task(stem=Say("two_rules", a=a, b=b), figure=key.blank(), parts=[filled, related])


FORMS = tagged(
    __name__,
    [
        gap(steady, (2, 3), levels=["easy"]),
        gap(steady, (2, 2), levels=["medium"], bloom="Analyze", name="missing_terms.gap"),
        choice(which_rule, levels=["easy"]),
        task(changing, levels=["medium", "hard"]),
        drill(from_rule, (1, 2), levels=["medium"]),
        task(far_term, levels=["hard"], grades=(3, 8)),
        justify(far_term, levels=["hard"], grades=(4, 8)),
        gap(multiples, (2, 3), levels=["medium"], bloom="Analyze", grades=(3, 4)),
        task(two_rules, levels=["medium"], grades=(5, 8), type="figure"),
    ],
    {
        "steady missing_terms which_rule changing far_term multiples": "3.OA.D.9",
        "steady missing_terms which_rule changing from_rule far_term": (
            "4.OA.C.5 EF03MA10 ENG-KS3-A-14 ENG-Y6-AL-2"
        ),
        "from_rule two_rules": "5.OA.B.3",
        "steady missing_terms which_rule changing from_rule": "BY-GS-M12-1.2-7 ENG-Y2-NPV-1",
        "which_rule changing": "BY-GS-M34-1.2-8",
        "steady missing_terms which_rule changing from_rule multiples": "BY-GS-M34-1.2-9",
        "steady missing_terms which_rule changing": "EF01MA10 EF02MA10 EF02MA11",
        "from_rule": "EF02MA09",
        "multiples": "EF04MA11 ENG-Y4-NPV-1",
    },
)
