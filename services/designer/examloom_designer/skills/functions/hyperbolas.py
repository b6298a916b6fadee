"""Functions a/(x − h) + k: their asymptotes, intercepts and graphs."""

from dataclasses import dataclass
from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Graph, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Verbatim,
    bracket,
    choice,
    drill,
    figure,
    find_error,
    substituted,
    task,
    true_false,
)
from examloom_designer.skills.functions.graphs import plane, plotting, point, shifted, which_graph, wrong

_ASYMPTOTES = (
    "distinct(each(p, @stroke1, x_of(p))) = pole(@graph)"
    " and distinct(each(p, @stroke2, y_of(p))) = horizontal_asymptote(@graph)"
)


@dataclass(frozen=True)
class Hyperbola:
    a: int
    h: int
    k: int

    @classmethod
    def drawn(cls, draw: Draw) -> "Hyperbola":
        h, k = (size * draw.choice((1, -1)) for size in draw.sample((1, 2, 3), 2))
        return cls(draw.choice((1, 2, 3) if draw.easy else (2, 3, -1, -2)), h, k)

    @property
    def term(self) -> str:
        return f"{'-' if self.a < 0 else ''}{abs(self.a)}/{shifted(self.h)} + {self.k}"

    @property
    def asymptotes(self) -> tuple[str, str]:
        return f"x = {self.h}", f"y = {self.k}"


def gap_in_domain(draw: Draw) -> Problem:
    factor, gap = draw.in_turn((1, 2, 3)), draw.signed(1, 7)
    below = f"{factor}*x + {-factor * gap}"
    return Problem(
        instruction=Say("gap"),
        prompt=f"f(x) = {draw.integer(1, 9)}/({below}) + {draw.signed(1, 5)}",
        answer=f"x = {gap}",
        check=Value(expression="pole(@prompt)"),
        steps=[f"{below} = 0", f"x = {gap}"],
        mistakes=wrong(shift_sign=f"x = {-gap}"),
    )


def asymptotes(draw: Draw) -> Problem:
    curve = Hyperbola.drawn(draw)
    h, k = curve.h, curve.k
    others = {"shift_sign": (-h, k), "lift_sign": (h, -k), "axes_swapped": (k, h), "both_signs": (-h, -k)}
    return Problem(
        prompt=Say("asymptotes", rule=f"y = {curve.term}"),
        answer=curve.asymptotes,
        check=Value(expression="pole(@rule), horizontal_asymptote(@rule)"),
        steps=[Say("why_asymptotes", h=h, k=k)],
        mistakes=[Mistake(name, Hyperbola(1, *shift).asymptotes) for name, shift in others.items()],
    )


def zero(draw: Draw) -> Problem:
    k, step, h = draw.signed(2, 4), draw.signed(1, 3), draw.signed(1, 5)
    curve, x = Hyperbola(-k * step, h, k), h + step
    start = [f"{curve.term} = 0", f"{curve.a} = {-k}*{shifted(h)}"]
    draw.require(x)
    return Problem(
        instruction=Say("zero"),
        prompt=f"f(x) = {curve.term}",
        answer=f"x = {x}",
        check=Solutions(statements=("right(@prompt) = 0",)),
        steps=[*start, f"{step} = x + {-h}", f"x = {x}"],
        mistakes=[
            Mistake("sign_kept", f"x = {step - h}", [*start, f"{step} = x + {-h}", f"x = {step - h}"]),
            Mistake(
                "sign_kept",
                f"x = {h - step}",
                [start[0], f"{curve.a} = {k}*{shifted(h)}", f"{-step} = x + {-h}", f"x = {h - step}"],
            ),
        ],
    )


def on_the_graph(draw: Draw) -> Problem:
    step, part = draw.signed(1, 3), draw.integer(2, 4)
    curve = Hyperbola(abs(step) * part, draw.signed(1, 3), draw.signed(1, 4))
    x, y = curve.h + step, curve.a // step + curve.k
    claimed = draw.choice((y, y, y - curve.k, -y))
    return Problem(
        prompt=Say("lies_on", spot=point(x, claimed, "P"), rule=f"y = {curve.term}"),
        answer=claimed == y,
        check=Truth(statement="on_graph(@spot, @rule)"),
        steps=[substituted(f"{curve.term} = {y}", x=x)],
    )


def recognised(draw: Draw) -> Problem:
    h, k = draw.signed(1, 2), draw.signed(1, 2)
    shifts = {"": (h, k), "shift_sign": (-h, k), "lift_sign": (h, -k), "both_signs": (-h, -k)}
    terms = {why: Hyperbola(1, *shift).term for why, shift in shifts.items()}
    return which_graph(draw, terms, [Say("why_asymptotes", h=h, k=k)])


def drawn(draw: Draw) -> Problem:
    curve = Hyperbola.drawn(draw)
    steps_out = sorted({-abs(curve.a), -1, 1, abs(curve.a)})
    spots = [(curve.h + step, curve.k + curve.a // step) for step in steps_out]
    steps = [
        Say("why_asymptotes", h=curve.h, k=curve.k),
        Say("plot_points", spots=tuple(point(*spot) for spot in spots)),
        Say("branches"),
    ]
    return plotting(f"y = {curve.term}", spots, steps)


def _factor_steps(curve: Hyperbola, x: int) -> list[Line | str]:
    y = curve.k + Fraction(curve.a, x - curve.h)
    setting = Verbatim(f"{y} = a/({x} - {bracket(curve.h)}) {'+' if curve.k > 0 else '-'} {abs(curve.k)}")
    form = f"y = a/{shifted(curve.h)} + {curve.k}"
    return [
        form,
        Line(setting, say=Say("substitute", spot=point(x, y))),
        f"a = {curve.a}",
        f"y = {curve.term}",
    ]


def read_off(draw: Draw) -> Problem:
    curve = Hyperbola.drawn(draw)
    guides = [
        Segment(of=ends, dashed=True)
        for ends in ([(curve.h, -6), (curve.h, 6)], [(-6, curve.k), (6, curve.k)])
    ]
    return Problem(
        instruction=Say("read"),
        answer=f"y = {curve.term}",
        check=Value(expression=f"provided({_ASYMPTOTES}, @graph)"),
        figure=plane(Graph(term=curve.term), *guides),
        steps=_factor_steps(curve, curve.h + 1),
        mistakes=wrong(shift_sign=f"y = {Hyperbola(curve.a, -curve.h, curve.k).term}"),
    )


def described(draw: Draw) -> Problem:
    step, part = draw.integer(2, 3), draw.signed(1, 3)
    curve = Hyperbola(step * part, draw.signed(1, 4), draw.signed(1, 4))
    upright, level = curve.asymptotes
    return Problem(
        prompt=Say(
            "described", upright=upright, level=level, spot=point(curve.h + step, curve.k + part, "P")
        ),
        answer=f"y = {curve.term}",
        check=Value(expression="(y_of(@spot) - @level) * (x_of(@spot) - @upright)/(x - @upright) + @level"),
        steps=_factor_steps(curve, curve.h + step),
    )


TERM = ["BY-GYM-M8-3-1", "HSF-IF.C.7d"]
GRAPH = ["BY-GYM-M8-3-2", "HSF-IF.C.7d"]
FORMS = [
    drill(gap_in_domain, levels=["easy"], codes=TERM),
    choice(asymptotes, codes=TERM),
    true_false(on_the_graph, codes=TERM),
    drill(zero, parts=(1, 2), levels=["medium"], codes=TERM),
    find_error(zero, codes=TERM),
    choice(recognised, codes=GRAPH),
    figure(drawn, levels=["medium"], codes=GRAPH),
    figure(read_off, levels=["medium"], codes=GRAPH),
    task(described, levels=["hard"], codes=TERM),
]
