"""How shifting, stretching and reflecting a graph change its equation."""

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Graph
from examloom_designer.kit import Draw, Line, Problem, Say, Steps, choice, drill, figure, justify, task
from examloom_designer.skills.functions.graphs import plane, point, polynomial, shifted, wrong

_PARENTS = ("{}^2", "abs{}", "sqrt{}", "{}^3")


def _parent(draw: Draw) -> str:
    """Outside the USA, parabolas are moved long before any other graph."""
    return draw.in_turn(_PARENTS) if draw.pupils.country == "us" else _PARENTS[0]


def _term(parent: str, h: int = 0, k: int = 0, a: int = 1) -> str:
    inside = shifted(h) if h or parent.startswith("{") else "(x)"
    return f"{a}*{parent.format(inside)} + {k}"


def _shift(draw: Draw) -> tuple[int, int, Say]:
    h, k = (size * draw.choice((1, -1)) for size in draw.sample(range(2, 6), 2))
    return h, k, Say("shift", across=str(abs(h)), right=h > 0, along=str(abs(k)), up=k > 0)


def _moved(h: int, k: int, factor: str = "") -> str:
    return f"{factor}value_at(@rule, x {'-' if h > 0 else '+'} @across) {'+' if k > 0 else '-'} @along"


def shifting(draw: Draw) -> Problem:
    parent, (h, k, shift) = _parent(draw), _shift(draw)
    return Problem(
        prompt=Say("moved", rule=f"y = {_term(parent)}", shift=shift, **shift.values),
        answer=f"y = {_term(parent, h, k)}",
        check=Value(expression=_moved(h, k)),
        steps=[Line(f"y = {_term(parent, h, k)}", say=Say("replace", inner=polynomial(1, -h)))],
        mistakes=wrong(
            shift_sign=f"y = {_term(parent, -h, k)}",
            lift_sign=f"y = {_term(parent, h, -k)}",
            directions=f"y = {_term(parent, k, h)}",
        ),
    )


def in_turn(draw: Draw) -> Problem:
    parent, (h, k, shift), a = _parent(draw), _shift(draw), draw.integer(2, 4)
    stages = [_term(parent, a=a), _term(parent, a=-a), _term(parent, h, a=-a), _term(parent, h, k, -a)]
    return Problem(
        prompt=Say("in_turn", rule=f"y = {_term(parent)}", factor=a, shift=shift, **shift.values),
        answer=f"y = {stages[-1]}",
        check=Value(expression=_moved(h, k, "-@factor * ")),
        steps=[
            f"f(x) = {stages[0]}",
            f"g(x) = -f(x) = {stages[1]}",
            f"h(x) = g({polynomial(1, -h)}) = {stages[2]}",
            f"y = {stages[3]}",
        ],
        mistakes=wrong(shift_sign=f"y = {_term(parent, -h, k, -a)}"),
    )


def read_off(draw: Draw) -> Problem:
    parent, h, k, a = _parent(draw), draw.signed(1, 3), draw.signed(1, 3), 1 if draw.easy else -1
    turning: Steps = [
        Say("turned_over"),
        f"g(x) = {_term(parent, a=a)}",
        f"h(x) = g({polynomial(1, -h)}) = {_term(parent, h, a=a)}",
    ]
    steps: Steps = [Say("origin_moves", spot=point(h, k)), *(() if draw.easy else turning)]
    return Problem(
        instruction=Say("read", rule=f"y = {_term(parent)}"),
        answer=f"y = {_term(parent, h, k, a)}",
        check=Value(expression="provided(@graph2 = @rule, @graph1)"),
        figure=plane(Graph(term=_term(parent, h, k, a)), Graph(term=_term(parent), dashed=True)),
        steps=[*steps, f"y = {_term(parent, h, k, a)}"],
        mistakes=wrong(shift_sign=f"y = {_term(parent, -h, k, a)}"),
    )


def described(draw: Draw) -> Problem:
    parent, (h, k, shift) = _parent(draw), _shift(draw)
    true = draw.chance()
    actual = h if true else -h
    return Problem(
        prompt=Say(
            "claim_shift",
            image=f"y = {_term(parent, actual, k)}",
            rule=f"y = {_term(parent)}",
            shift=shift,
            **shift.values,
        ),
        answer=true,
        check=Truth(statement=f"{_moved(h, k)} = @image"),
        steps=[f"{polynomial(1, -actual)} = 0", f"x = {actual}", Say("origin_moves", spot=point(actual, k))],
    )


FORMS = [
    choice(shifting),
    drill(shifting, parts=(2, 2), levels=["easy"]),
    figure(read_off, levels=["easy", "medium"]),
    task(in_turn, levels=["medium", "hard"]),
    justify(described),
]
