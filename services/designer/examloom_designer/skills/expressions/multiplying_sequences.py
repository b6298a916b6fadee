"""Geometric sequences, and telling them from others."""

from collections.abc import Sequence

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Verbatim,
    bracket,
    by_case,
    categorize,
    choice,
    drill,
    justify,
    story,
    task,
)
from examloom_designer.skills.tagging import tagged

KINDS = ("arithmetic", "geometric", "neither")
RATIO = "(item(@terms, 3)/item(@terms, 2))"
STEADY = "count(distinct(differences(@prompt))) = 1"
SCALED = " and ".join(f"item(@prompt, {n})^2 = item(@prompt, {n - 1})*item(@prompt, {n + 1})" for n in (2, 3))


def _drawn(draw: Draw) -> tuple[int, int, list[int]]:
    ratio = draw.choice((2, 2, 3, 3, 4, 5) if draw.pupils.grade < 9 else (2, 3, 3, 4, -2))
    first = draw.integer(2, 7, without=(ratio,))
    return first, ratio, [first * ratio**n for n in range(8)]


def _listed(terms: Sequence[int]) -> str:
    return ", ".join(map(str, terms))


def _value(expression: str, form: str | None = None) -> Value:
    return Value(expression=expression, form=form, constants=("2", "3"))


def _ratio(first: int, ratio: int) -> Line:
    return Line(f"{first * ratio} : {first} = {ratio}", say=Say("ratio"))


def next_term(draw: Draw) -> Problem:
    first, ratio, terms = _drawn(draw)
    return Problem(
        instruction=Say("next_term"),
        prompt=Say("listed", terms=_listed(terms[:3])),
        answer=terms[3],
        check=_value("item(@terms, 3)*item(@terms, 2)/item(@terms, 1)"),
        steps=[_ratio(first, ratio), f"{terms[2]}*{bracket(ratio)} = {terms[3]}"],
        mistakes=[
            Mistake("difference_added", 2 * terms[2] - terms[1]),
            Mistake("one_step_more", terms[4]),
            Mistake("ratio_added", terms[2] + ratio),
            Mistake("first_as_ratio", terms[2] * first),
        ],
    )


def far_term(draw: Draw) -> Problem:
    (first, ratio, terms), n = _drawn(draw), draw.integer(6, 8)
    draw.require(abs(terms[n - 1]) < 3000)
    return Problem(
        prompt=Say("far_term", terms=_listed(terms[:3]), n=n),
        statement=Say("term_is"),
        answer=terms[n - 1],
        check=_value(f"item(@terms, 1)*{RATIO}^(@n - 1)"),
        steps=[
            _ratio(first, ratio),
            Verbatim(f"{bracket(ratio)}^{n - 1} = {ratio ** (n - 1)}"),
            f"{first}*{bracket(ratio ** (n - 1))} = {terms[n - 1]}",
        ],
        mistakes=[Mistake("one_step_more", terms[n - 1] * ratio), Mistake("one_step_less", terms[n - 2])],
    )


def rule(draw: Draw) -> Problem:
    first, ratio, terms = _drawn(draw)
    right = f"{first} * {bracket(ratio)}^(n - 1)"
    wrong = {
        "one_step_more": f"{first} * {bracket(ratio)}^n",
        "first_as_ratio": f"{ratio} * {first}^(n - 1)",
        "ratio_added": f"{first} + {ratio}*(n - 1)",
    }
    draw.require(ratio > 0)
    return Problem(
        prompt=Say("rule", terms=_listed(terms[:3])),
        answer=right,
        check=_value(f"item(@terms, 1)*{RATIO}^(n - 1)", "term"),
        steps=[_ratio(first, ratio), f"a_n = {right}"],
        mistakes=[Mistake(name, each) for name, each in wrong.items()],
    )


def kind(draw: Draw) -> Problem:
    name, (first, ratio, terms) = draw.in_turn(KINDS), _drawn(draw)
    shown = {
        "geometric": terms[:4],
        "arithmetic": [first + n * (terms[1] - first) for n in range(4)],
        "neither": [first + n * (n + 1) for n in range(4)],
    }[name]
    draw.require(ratio > 0)
    check = by_case(
        constants=("2", "3", "4"),
        arithmetic=STEADY,
        geometric=SCALED,
        neither=f"not ({STEADY}) and not ({SCALED})",
    )
    return Problem(prompt=_listed(shown), answer=Say(name), check=check, steps=[Say(f"because.{name}")])


def from_two_terms(draw: Draw) -> Problem:
    (first, ratio, terms), k = _drawn(draw), draw.integer(2, 3)
    early, late = terms[k - 1], terms[k + 2]
    draw.require(abs(late) < 2000)
    return Problem(
        prompt=Say("from_two_terms", k=k, early=early, m=k + 3, late=late),
        answer=first,
        check=Value(expression="@early / root(@late/@early, @m - @k)^(@k - 1)"),
        steps=[
            f"{early}*q^3 = {late}",
            f"q^3 = {ratio**3}",
            f"q = {ratio}",
            f"{early} : {bracket(ratio)}^{k - 1} = {first}",
        ],
        mistakes=[Mistake("one_step_less", first * ratio)],
    )


def chain(draw: Draw) -> Problem:
    first, ratio, n = draw.integer(4, 7), draw.integer(2, 3), draw.integer(4, 6)
    terms = [first * ratio**k for k in range(n)]
    told, last = Say("chain", first=first, ratio=ratio, n=n, total=draw.hard), f"{first}*{ratio}^{n - 1}"
    if not draw.hard:
        return Problem(
            prompt=told,
            answer=terms[-1],
            check=Value(expression="@first*@ratio^(@n - 1)"),
            steps=[last, f"= {terms[-1]}"],
            conclusion=Say("people"),
        )
    listed = [f"{last} = {terms[-1]}", " + ".join(map(str, terms)), f"= {sum(terms)}"]
    by_formula = [
        f"{first} * ({ratio}^{n} - 1)/({ratio} - 1)",
        f"= {first}*{sum(terms) // first}",
        f"= {sum(terms)}",
    ]
    return Problem(
        prompt=told,
        answer=sum(terms),
        check=Value(expression="sum(each(k, integers(1, @n), @first*@ratio^(k - 1)))"),
        steps=by_formula if draw.pupils.grade > 9 else listed,
        conclusion=Say("people"),
    )


FORMS = tagged(
    __name__,
    [
        drill(next_term, levels=["easy"]),
        choice(next_term, levels=["easy"]),
        choice(rule, levels=["easy"], grades=(9, 12)),
        categorize(kind, into=[Say(name) for name in KINDS], say="kinds", levels=["easy"]),
        task(far_term, levels=["medium"], type="calculation"),
        task(rule, levels=["medium"], grades=(9, 12), bloom="Analyze"),
        story(chain, levels=["medium"]),
        story(chain, levels=["hard"], name="series.story"),
        task(from_two_terms, levels=["hard"], grades=(9, 12)),
        justify(far_term, levels=["hard"]),
    ],
    {
        "rule far_term chain from_two_terms": "HSF-BF.A.2 HSF-LE.A.2",
        "series": "HSA-SSE.B.4",
        "next_term kind far_term chain series": "ENG-KS3-A-16",
    },
)
