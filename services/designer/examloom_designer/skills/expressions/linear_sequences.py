"""Sequences with a constant difference, and their term rules."""

from examloom_contracts.checks import Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    Verbatim,
    bracket,
    choice,
    justify,
    select,
    story,
    substituted,
    task,
)
from examloom_designer.skills.expressions.sums import poly
from examloom_designer.skills.tagging import tagged


def _drawn(draw: Draw) -> tuple[int, int, str]:
    step = draw.integer(3, 9) * (draw.choice((1, 1, -1)) if draw.pupils.grade > 7 else 1)
    first = draw.integer(2, 14, without=(step,)) + (30 if step < 0 else 0)
    return first, step, ", ".join(str(first + n * step) for n in range(4))


def _term(n: str) -> str:
    """All the printed differences count, so that one which is out of step spoils the proof."""
    return f"item(@terms, 1) + ({n} - 1)*sum(distinct(differences(@terms)))"


def _stepped(first: int, step: int) -> Line:
    return Line(f"{first + step} - {first} = {step}", say=Say("difference"))


def far_term(draw: Draw) -> Problem:
    (first, step, terms), n = _drawn(draw), draw.choice((7, 8, 10) if draw.easy else (20, 25, 30, 50))
    result = first + (n - 1) * step
    return Problem(
        prompt=Say("far_term", start=Say("start"), terms=terms, n=n),
        answer=result,
        check=Value(expression=_term("@n")),
        steps=[
            _stepped(first, step),
            *([] if draw.easy else [f"{n} - 1 = {n - 1}"]),
            Verbatim(f"{first} + {n - 1} * {bracket(step)} = {result}"),
        ],
        mistakes=[
            Mistake("one_step_more", result + step),
            Mistake("one_step_less", result - step),
            Mistake("start_ignored", n * step),
            Mistake("start_multiplied", n * first),
        ],
    )


def rule(draw: Draw) -> Problem:
    first, step, terms = _drawn(draw)
    right = poly(step, first - step, letter="n")
    wrong = {
        "one_step_more": poly(step, first, letter="n"),
        "step_as_rule": poly(1, step, letter="n"),
        "start_multiplied": poly(first, step, letter="n"),
    }
    return Problem(
        prompt=Say("rule", start=Say("start"), terms=terms),
        answer=str(right),
        check=Value(expression=_term("n"), form="expanded"),
        steps=[_stepped(first, step), Line(f"{first} + {step}*(n - 1) = {right}")],
        mistakes=[Mistake(name, str(each)) for name, each in wrong.items()],
    )


def first_terms(draw: Draw) -> Problem:
    first, step, _ = _drawn(draw)
    whole = str(poly(step, first - step, letter="n"))
    return Problem(
        prompt=Say("first_terms", whole=whole),
        answer=tuple(first + n * step for n in range(3)),
        response="short",
        check=Value(
            expression="value_at(@whole, 1), value_at(@whole, 2), value_at(@whole, 3)", constants=("2",)
        ),
        steps=[", ".join(f"{substituted(whole, n=n).maths} = {first + (n - 1) * step}" for n in (1, 2, 3))],
    )


def same_sequence(draw: Draw) -> Problem:
    first, step, terms = _drawn(draw)
    draw.require(step > 0)
    right, other = poly(step, first - step, letter="n"), f"{first} + {step}*(n - 1)"
    wrong = {
        "one_step_more": f"{first} + {step}*n",
        "step_as_rule": f"n + {step}",
        "start_multiplied": f"{step} + {first}*(n - 1)",
    }
    return Problem(
        prompt=Say("same", start=Say("start"), terms=terms),
        answer=str(right),
        also_right=[other],
        check=Value(expression=_term("n"), form="term"),
        steps=[_stepped(first, step), f"{other} = {right}"],
        mistakes=[Mistake(name, each) for name, each in wrong.items()],
    )


def belongs(draw: Draw) -> Problem:
    (first, step, terms), n = _drawn(draw), draw.integer(15, 40)
    draw.require(step > 0)
    rest = draw.choice((0, draw.integer(1, step - 1)))
    number = first + n * step + rest
    return Problem(
        prompt=Say("belongs", terms=terms, number=number),
        answer=not rest,
        check=Truth(statement="divides(sum(distinct(differences(@terms))), @number - item(@terms, 1))"),
        steps=[
            _stepped(first, step),
            f"{number} - {first} = {number - first}",
            f"{number - first} = {n}*{step} + {rest}",
            Say("whole_steps", whole=not rest),
        ],
    )


def rows(draw: Draw) -> Task:
    first, step, n = draw.integer(12, 24), draw.integer(2, 4), draw.integer(9, 16)
    told, model = Say(draw.variant("rows"), first=first, step=step), "@first + ({} - 1)*@step"
    last, later = first + (n - 1) * step, n + draw.integer(3, 8)
    parts = [
        Problem(
            prompt=Say(f"{told.key}.ask", n=n),
            answer=last,
            check=Value(expression=model.format("@n")),
            steps=[f"{first} + {n - 1}*{step}", f"= {last}"],
        )
    ]
    if draw.pupils.grade > 8:
        total = n * (first + last) // 2
        parts.append(
            Problem(
                prompt=Say(f"{told.key}.total", n=n),
                answer=total,
                check=Value(expression=f"sum(each(k, integers(1, @n), {model.format('k')}))"),
                steps=[f"({n}*({first} + {last}))/2", f"= {total}"],
            )
        )
    if draw.hard:
        goal = first + (later - 1) * step
        steps = [
            f"{goal} - {first} = {goal - first}",
            f"{goal - first} : {step} = {later - 1}",
            f"{later - 1} + 1 = {later}",
        ]
        parts.append(
            Problem(
                prompt=Say(f"{told.key}.which", goal=goal),
                answer=later,
                check=Value(expression="(@goal - @first)/@step + 1"),
                steps=steps,
            )
        )
    return Task(stem=told / "text", parts=parts)


FORMS = tagged(
    __name__,
    [
        task(first_terms, levels=["easy"]),
        choice(far_term, levels=["easy"]),
        choice(rule, levels=["easy"]),
        task(far_term, levels=["easy", "medium"], type="calculation"),
        task(rule, levels=["medium"], grades=(6, 12), bloom="Analyze"),
        select(same_sequence, levels=["medium"], grades=(6, 12)),
        story(rows, levels=["medium", "hard"]),
        justify(belongs, levels=["hard"]),
    ],
    {
        "first_terms": "HSF-IF.A.3 ENG-KS3-A-14",
        "far_term rule same_sequence rows belongs": "HSF-BF.A.2 HSF-LE.A.2 ENG-KS3-A-15",
        "first_terms rule same_sequence rows": "EF07MA15",
        "same_sequence": "EF07MA16",
    },
)
