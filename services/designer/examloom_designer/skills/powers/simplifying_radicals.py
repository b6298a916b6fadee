"""Calculating with square roots that stay in the result."""

from math import isqrt

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Problem, Say, Verbatim, choice, drill, find_error, justify, story
from examloom_designer.skills.expressions.rewriting import Stage, rewritten

FREE = (2, 3, 5, 6, 7)
"""Radicands with no square factor."""


def _surd(factor: int, radicand: int) -> str:
    return {1: "", -1: "-"}.get(factor, str(factor)) + f"sqrt({radicand})"


def extracted(draw: Draw) -> Problem:
    # The ranges are apart, so that a claim to be judged never repeats a drill.
    k, r = draw.integer(2, 6) if draw.easy else draw.integer(7, 11), draw.choice(FREE)
    wrong: dict[str, Stage] = {
        "no_root": _surd(k * k, r),
        "factors_swapped": _surd(r, k),
        "root_lost": k * r,
        "halved": _surd(2, k * k * r // 2),
    }
    return rewritten(
        "extract",
        f"sqrt({k * k * r})",
        f"sqrt({k * k} * {r})",
        _surd(k, r),
        form="simplest_radical",
        wrong=wrong,
    )


def product(draw: Draw) -> Problem:
    k, r = draw.integer(2, 6), draw.choice(FREE)
    if draw.in_turn((True, False)):
        return rewritten(
            "calculate",
            f"sqrt({r}) * sqrt({k * k * r})",
            f"sqrt({(k * r) ** 2})",
            k * r,
            wrong={"no_root": (k * r) ** 2, "radicands_added": f"sqrt({r + k * k * r})"},
        )
    return rewritten(
        "calculate", f"sqrt({k * k * r})/sqrt({r})", f"sqrt({k * k})", k, wrong={"no_root": k * k}
    )


def collected(draw: Draw) -> Problem:
    (a, b), c, r = draw.sample(range(2, 6), 2), draw.integer(1, 6), draw.choice(FREE[:3])
    draw.require(a + b != c)
    tail = f"- {_surd(c, r)}"
    split = f"sqrt({a * a} * {r}) + sqrt({b * b} * {r}) {tail}"

    def rest(p: int, q: int) -> tuple[str, ...]:
        return (
            split,
            f"{_surd(p, r)} + {_surd(q, r)} {tail}",
            f"({p} + {q} - {c})sqrt({r})",
            _surd(p + q - c, r),
        )

    return rewritten(
        "simplify",
        f"sqrt({a * a * r}) + sqrt({b * b * r}) {tail}",
        *rest(a, b),
        form="simplest_radical",
        wrong={"no_root": rest(a * a, b * b)},
    )


def rationalised(draw: Draw) -> Problem:
    k, r = draw.integer(2, 6), draw.choice(FREE)
    if draw.in_turn((True, False)):
        widened = f"({k * r} * sqrt({r}))/(sqrt({r}) * sqrt({r}))"
        return rewritten(
            "rationalise",
            f"{k * r}/sqrt({r})",
            widened,
            f"({_surd(k * r, r)})/{r}",
            _surd(k, r),
            form="simplest_radical",
            wrong={"denominator_only": k},
        )
    n = draw.integer(1, isqrt(r))
    below, conjugate = r - n * n, f"(sqrt({r}) + {n})"
    widened = f"({k * below}{conjugate})/((sqrt({r}) - {n}){conjugate})"
    return rewritten(
        "rationalise",
        f"{k * below}/(sqrt({r}) - {n})",
        widened,
        f"({k * below}{conjugate})/({r} - {n * n})",
        f"{k}{conjugate}",
        f"{_surd(k, r)} + {k * n}",
        form="simplest_radical",
        wrong={"denominator_only": k},
    )


def squared(draw: Draw) -> Problem:
    n, r, sign = draw.integer(2, 6), draw.choice(FREE), draw.choice("+-")
    middle = f"{sign} {_surd(2 * n, r)}"
    opened = f"{n}^2 {sign} 2 * {n} * sqrt({r}) + (sqrt({r}))^2"
    wrong: dict[str, Stage | tuple[Stage, ...]] = {
        "no_middle": (f"{n}^2 + (sqrt({r}))^2", f"{n * n} + {r}", n * n + r),
        "squared_twice": (opened, f"{n * n} {middle} + {r * r}", f"{n * n + r * r} {middle}"),
    }
    return rewritten(
        "expand",
        f"({n} {sign} sqrt({r}))^2",
        opened,
        f"{n * n} {middle} + {r}",
        f"{n * n + r} {middle}",
        form="simplest_radical",
        wrong=wrong,
    )


def around(draw: Draw) -> Problem:
    (b, a), r = sorted(draw.sample(range(2, 6), 2)), draw.choice(FREE[:3])
    long, short = f"sqrt({a * a * r})", f"sqrt({b * b * r})"
    return Problem(
        prompt=Say("around", long=long, short=short),
        answer=_surd(2 * (a + b), r),
        check=Value(expression="2*(@long + @short)", form="simplest_radical", constants=("2",)),
        steps=[
            f"{long} = {_surd(a, r)}",
            f"{short} = {_surd(b, r)}",
            Verbatim(f"2 * ({_surd(a, r)} + {_surd(b, r)}) = {_surd(2 * (a + b), r)}"),
        ],
    )


PARTLY = ["HSN-RN.A.2", "BY-GYM-M9-1-5", "EF09MA03"]
OPERATIONS = ["HSN-RN.A.2", "BY-GYM-M9-1-4", "EF09MA03"]
FORMS = [
    drill(extracted, levels=["easy"], codes=PARTLY),
    choice(extracted, levels=["easy"], codes=PARTLY),
    drill(product, levels=["easy"], codes=OPERATIONS),
    drill(collected, parts=(1, 2), levels=["medium"], codes=OPERATIONS),
    drill(rationalised, parts=(2, 2), levels=["medium"], codes=PARTLY),
    drill(squared, parts=(1, 2), levels=["medium"], codes=OPERATIONS),
    story(around, levels=["medium"], codes=OPERATIONS),
    justify(extracted, levels=["medium"], codes=PARTLY),
    find_error(collected, levels=["hard"], codes=OPERATIONS),
    justify(squared, levels=["hard"], codes=OPERATIONS),
]
