"""From words and situations to terms, and what the parts of a term mean."""

from dataclasses import replace
from decimal import Decimal

from examloom_contracts.checks import Solutions, Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Price,
    Problem,
    Quantity,
    Say,
    Task,
    Verbatim,
    by_case,
    categorize,
    choice,
    drill,
    story,
    substituted,
    task,
)
from examloom_designer.skills.expressions.insights import growth, takings, trick, up_and_down
from examloom_designer.skills.expressions.sums import term
from examloom_designer.skills.tagging import tagged

Reading = tuple[str, dict[str, str]]
"""The term, and the terms that misreadings lead to."""
PHRASES: dict[str, Reading] = {
    "more": ("@a*x + @b", {"brackets": "@a*(x + @b)", "swapped": "@b*x + @a", "operation": "x + @a + @b"}),
    "less": ("@a*x - @b", {"reversed": "@b - @a*x", "brackets": "@a*(x - @b)", "swapped": "@b*x - @a"}),
    "sum_times": (
        "@a*(x + @b)",
        {"brackets": "@a*x + @b", "swapped": "@b*(x + @a)", "operation": "x + @a + @b"},
    ),
    "from": ("@b - @a*x", {"reversed": "@a*x - @b", "swapped": "@a - @b*x", "operation": "@b + @a*x"}),
    "shared": (
        "(x + @b)/@a",
        {"brackets": "x + @b/@a", "reversed": "@a/(x + @b)", "operation": "@a*(x + @b)"},
    ),
}
SITUATIONS = {"saving": "more", "change": "from", "tickets": "more", "voucher": "less"}
KINDS = ("sum", "difference", "product", "quotient")


def _written(told: Say, reading: Reading, a: int, b: int) -> Problem:
    def filled(model: str) -> str:
        return model.replace("@a", str(a)).replace("@b", str(b))

    model, misread = reading
    return Problem(
        prompt=told,
        answer=filled(model),
        check=Value(expression=model, form="term"),
        steps=[filled(model)],
        mistakes=[Mistake(name, filled(other)) for name, other in misread.items()],
    )


def phrase(draw: Draw) -> Problem:
    key, (a, b) = draw.in_turn(list(PHRASES)), draw.sample(range(2, 10), 2)
    return replace(_written(Say(f"phrases.{key}", a=a, b=b), PHRASES[key], a, b), instruction=Say("write"))


def _situation(draw: Draw) -> tuple[Say, Reading, int, int]:
    key, a = draw.choice(list(SITUATIONS)), draw.integer(3, 6)
    b = 50 if key == "change" else draw.integer(7, 12)
    return Say(f"situations.{key}", a=Price(a), b=Price(b), who=draw.person()), PHRASES[SITUATIONS[key]], a, b


def fitting(draw: Draw) -> Problem:
    told, reading, a, b = _situation(draw)
    return _written(Say("which", text=told / "text", what=told / "what", **told.values), reading, a, b)


def modelled(draw: Draw) -> Task:
    (told, reading, a, b), x = _situation(draw), draw.integer(5, 8)
    writing = _written(Say("write_for", what=told / "what"), reading, a, b)
    model, whole = reading[0], str(writing.answer)
    result = {"@a*x + @b": a * x + b, "@a*x - @b": a * x - b, "@b - @a*x": b - a * x}[model]
    if draw.hard:
        using = Problem(
            prompt=Say("when", total=Price(result)),
            answer=f"x = {x}",
            check=Solutions(statements=(f"{model} = @total",)),
            steps=[f"{whole} = {result}", f"{a}*x = {a * x}", f"x = {x}"],
        )
    else:
        using = Problem(
            prompt=Say("use", at=f"x = {x}"),
            answer=Price(result),
            check=Value(expression=model, given=("@at",)),
            steps=[substituted(whole, x=x), f"= {result}"],
        )
    return Task(stem=told / "text", parts=[writing, using])


def built(draw: Draw) -> Problem:
    kind, (a, b) = draw.in_turn(KINDS), draw.sample(range(2, 10), 2)
    shapes = {
        "sum": (f"{a}*x + {b}", f"x/{a} + {b}"),
        "difference": (f"{b} - {a}*x", f"{a}*(x + 1) - {b}"),
        "product": (f"{a}*(x + {b})", f"{a}*({b} - x)"),
        "quotient": (f"(x + {b})/{a}", f"(x - {b}) : {a}"),
    }
    return Problem(
        prompt=draw.choice(shapes[kind]),
        answer=Say(kind),
        check=by_case(constants=(), **{each: f'is_built_as(@prompt, "{each}")' for each in KINDS}),
        steps=[Say("last", kind=Say(kind))],
    )


def meaning(draw: Draw) -> Task:
    rate, fee = draw.integer(30, 60, step=5), draw.integer(15, 85, step=10)
    draw.require(rate != fee)
    whole = draw.choice((f"{rate}*x + {fee}", f"{fee} + {rate}*x"))
    return Task(
        stem=Say("repair", whole=whole),
        bloom="Analyze",
        parts=[
            Problem(
                prompt=Say(ask),
                answer=value,
                check=Value(expression=f"coefficient(@whole, {exponent})"),
                steps=[Say(f"{ask}_why")],
            )
            for ask, value, exponent in (("hourly", rate, 1), ("call_out", fee, 0))
        ],
    )


def repriced(draw: Draw) -> Problem:
    rate, sign = draw.choice((5, 8, 12, 15, 20, 25, 30, 35)), draw.choice("+-")
    share = Decimal(rate) / 100
    result = term(1 + share if sign == "+" else 1 - share, "p")
    return Problem(
        prompt=Say(
            "new_price" if draw.easy else "repriced",
            rate=Quantity(rate, "%"),
            up=sign == "+",
            thing=Say(draw.variant("priced")),
        ),
        answer=str(result),
        check=Value(expression=f"p {sign} @rate/100*p", form="expanded"),
        steps=[f"p {sign} {share}*p = {result}"]
        if draw.easy
        else [f"p {sign} {share}*p", f"= (1 {sign} {share})*p", f"= {result}"],
        mistakes=[
            Mistake("change_only", f"{share}*p"),
            Mistake("as_amount", f"p {sign} {share}"),
            Mistake("other_way", str(term(1 - share if sign == "+" else 1 + share, "p"))),
        ],
    )


def stretched(draw: Draw) -> Problem:
    p, q = draw.sample(range(3, 7), 2)
    return Problem(
        prompt=Say("stretched", p=p, q=q),
        answer=p * q,
        check=Value(expression="(@p*a)*(@q*b)/(a*b)"),
        steps=[Verbatim(f"A = {p}a * {q}b"), Verbatim(f"= {p} * {q} * a * b"), f"= {p * q}*a*b"],
        conclusion=Say("grows"),
        mistakes=[Mistake("adds", p + q)],
    )


FORMS = tagged(
    __name__,
    [
        drill(phrase, parts=(2, 3), levels=["easy"], type="short_answer"),
        choice(phrase, levels=["easy"]),
        choice(fitting, levels=["easy"]),
        story(modelled, levels=["medium", "hard"]),
        categorize(built, into=[Say(kind) for kind in KINDS], say="kinds", levels=["easy"], grades=(6, 12)),
        task(meaning, levels=["medium"]),
        story(repriced, levels=["medium"], grades=(7, 12)),
        choice(repriced, levels=["easy"], grades=(7, 12)),
        task(stretched, levels=["hard"], grades=(7, 8)),
        task(trick, levels=["hard"], grades=(7, 12)),
        task(up_and_down, levels=["hard"], grades=(7, 12)),
        choice(growth, levels=["easy"], grades=(9, 12)),
        task(growth, levels=["medium"], grades=(9, 12), bloom="Analyze"),
        story(takings, levels=["hard"], grades=(9, 12)),
    ],
    {
        "phrase": "6.EE.A.2a ENG-KS3-A-1",
        "built": "6.EE.A.2b BY-GYM-M7-1.1-4 ENG-KS3-A-3",
        "fitting modelled meaning": "6.EE.B.6",
        "repriced stretched trick up_and_down": "7.EE.A.2",
        "fitting meaning repriced up_and_down growth takings": "HSA-SSE.A.1",
        "meaning growth": "HSA-SSE.A.1a",
        "built takings": "HSA-SSE.A.1b",
        "phrase fitting modelled repriced trick": "BY-GYM-M7-1.1-1",
        "stretched up_and_down": "BY-GYM-M7-1.2-5",
        "phrase fitting modelled meaning stretched trick": "EF07MA13",
        "phrase fitting modelled": "ENG-Y6-AL-3",
        "fitting modelled meaning repriced trick up_and_down": "ENG-KS3-A-6",
        "stretched": "ENG-KS3-G-16",
    },
)
