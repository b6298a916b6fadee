"""Mappings of the plane, and the problems that can be set on any of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from examloom_contracts.checks import Case, Cases, Condition, Value
from examloom_contracts.figures import Plane, Polygon, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import Draw, Mistake, Printable, Problem, Say
from examloom_designer.skills.shapes.sketch import (
    around,
    degrees,
    drawing,
    fits_axes,
    four_quadrants,
    grid_point,
    pair,
    squared,
    with_axes,
)

_CONSTANTS = ("90", "180")
_SHIFTS = ("2", "3", "4", "5", "6")
"""A claim prints only one of the slides that its check compares."""
_SHAPES = ((0, 3, 1 + 2j), (0, 2, 3j), (0, 3 + 1j, 1 + 3j), (0, 3, 2 + 2j, 2j), (0, 2, 3 + 3j, 1j))


@dataclass(frozen=True)
class Move:
    words: Say
    """With the keys `done`, `name` and `rule` below it."""
    formula: str
    """For a check, with `#` for what is mapped."""
    apply: Callable[[complex], complex]
    points: Mapping[str, complex] = field(default_factory=dict)
    shapes: Sequence[Shape] = ()
    """What a figure must show of it."""

    def done_to(self, what: Say) -> Say:
        return Say(f"{self.words.key}.done", what=what, **self.words.values)

    def of(self, operand: str) -> str:
        return self.formula.replace("#", operand)


def slide(shift: complex) -> Move:
    across = Say(f"steps.{'right' if shift.real > 0 else 'left'}", count=abs(round(shift.real)))
    along = Say(f"steps.{'up' if shift.imag > 0 else 'down'}", count=abs(round(shift.imag)))
    return Move(Say("slide", across=across, along=along), f"translate(#, {pair(shift)})", lambda p: p + shift)


def mirror(axis: str) -> Move:
    way = 1 if axis == "x" else 1j
    formula = f"reflect(#, ((0, 0), {pair(way)}))"
    return Move(Say("mirror", line=Say(f"lines.{axis}")), formula, lambda p: way * way * p.conjugate())


def drawn_mirror(through: complex, way: complex) -> Move:
    return Move(
        Say("mirror", line=Say("lines.drawn")),
        "reflect(#, (@m, @n))",
        lambda p: through + way / way.conjugate() * (p - through).conjugate(),
        {"m": through, "n": through + way},
        [Segment(of="mn", style="mirror", label="s")],
    )


def _about(key: str, centre: complex | None, call: str, factor: complex, /, **values: Printable) -> Move:
    named, fixed = Say("centres.origin" if centre is None else "centres.drawn"), centre or 0j
    words = Say(key, centre=named / "about", **{"at": named / "at", "from": named / "from"}, **values)
    formula = f"{call}, {'(0, 0)' if centre is None else '@Z'})"
    return Move(
        words, formula, lambda p: fixed + factor * (p - fixed), {} if centre is None else {"Z": centre}
    )


def turn(quarters: int, centre: complex | None = None) -> Move:
    """Anticlockwise, by -1, 1 or 2 quarters; by default about the origin."""
    key, call = "half" if quarters == 2 else "turn", f"rotate(#, {90 * quarters}°"
    return _about(key, centre, call, 1j**quarters, size=degrees(90), clockwise=quarters < 0)


def stretch(factor: int, centre: complex | None = None) -> Move:
    return _about("stretch", centre, f"dilate(#, {factor}", factor, factor=factor)


def pictured(draw: Draw, moves: Sequence[Move], on_axes: bool, added: bool) -> Plane:
    def placed(draw: Draw) -> tuple[list[complex], list[complex]]:
        signed = four_quadrants(draw.pupils) or not on_axes
        low, way = -5 if signed else 1, 1j ** draw.integer(0, 3)
        start = complex(draw.integer(low, low + 9), draw.integer(low, low + 9))
        corners = images = [start + way * c for c in draw.choice(_SHAPES[:3] if draw.easy else _SHAPES)]
        for move in moves:
            images = list(map(move.apply, images))
        ours, theirs = around(corners, 0.4), around(images, 0.4)
        draw.require(any(ours[n + 1] < theirs[n] or theirs[n + 1] < ours[n] for n in (0, 2)))
        left, right, bottom, top = around([*corners, *images, *marks.values()])
        draw.require(
            fits_axes(draw, [*corners, *images]) if on_axes else max(right - left, top - bottom) < 16
        )
        draw.require(all(corner not in marks.values() for corner in corners))
        draw.require(not on_axes or all(point.real and point.imag for point in (*corners, *images)))
        return corners, images

    marks = {name: point for move in moves for name, point in move.points.items()}
    corners, images = draw.attempt(placed)
    names = "ABCD"[: len(corners)]
    primed = [f"{name}'" for name in names]
    points = marks | dict(zip([*names, *primed], [*corners, *images], strict=True))
    shapes = [Polygon(of=names), Polygon(of=primed), *(shape for move in moves for shape in move.shapes)]
    if on_axes:
        return with_axes(draw, points, *shapes, added=primed * added)
    return squared(draw, points, *shapes, added=primed * added, window=around(points.values(), 2))


def draw_image(draw: Draw, move: Move, on_axes: bool) -> Problem:
    steps = [Say("draw.first", rule=move.words / "rule"), Say("draw.rest"), Say("draw.join")]
    ask, key = Say("draw.ask", move=move.done_to(Say("figure"))), pictured(draw, [move], on_axes, True)
    statement = f"@polygon2 = {move.of('@polygon1')}"
    return drawing(ask, key, steps[:: 1 + draw.easy], statement, constants=_CONSTANTS)


def draw_in_turn(draw: Draw, first: Move, second: Move) -> Problem:
    ask = Say("in_turn", first=first.done_to(Say("figure")), second=second.done_to(Say("result")))
    steps = [first.words / "rule", Say("between"), second.words / "rule", Say("draw.join")]
    statement = f"@polygon2 = {second.of(first.of('@polygon1'))}"
    return drawing(ask, pictured(draw, [first, second], True, True), steps, statement, constants=_CONSTANTS)


def image_point(draw: Draw, move: Move, rivals: Sequence[Move]) -> Problem:
    start = grid_point(draw)
    end = move.apply(start)
    draw.require(four_quadrants(draw.pupils) or min(end.real, end.imag) >= 0)
    return Problem(
        prompt=move.done_to(Say("point", start=pair(start, "P"))),
        instruction=Say("image"),
        values={"start": pair(start, "P")},
        answer=pair(end),
        check=Value(expression=move.of("@start"), constants=_CONSTANTS),
        steps=[move.words / "rule", Say("gives", end=pair(end))],
        mistakes=[Mistake("other_move", pair(rival.apply(start))) for rival in rivals],
        statement=Say("lands"),
    )


def original_point(draw: Draw, move: Move) -> Problem:
    start = grid_point(draw)
    end = move.apply(start)
    draw.require(four_quadrants(draw.pupils) or min(end.real, end.imag) >= 0)
    return Problem(
        prompt=move.done_to(Say("unknown")),
        instruction=Say("original", end=pair(end, "P'")),
        answer=pair(start),
        check=Condition(statements=(f"{move.of('@answer')} = @end",), constants=_CONSTANTS),
        steps=[
            Say("undo"),
            move.words / "rule",
            Say("gives", end=pair(start)),
            Say("checked", start=pair(start), end=pair(end)),
        ],
    )


def described(draw: Draw, move: Move, rivals: Sequence[Move], on_axes: bool = True) -> Problem:
    names = {f"option{n}": each.words / "name" for n, each in enumerate((move, *rivals))}
    tests = [
        Case(text=key, when=f"@polygon2 = {each.of('@polygon1')}")
        for key, each in zip(names, (move, *rivals), strict=True)
    ]
    return Problem(
        instruction=Say("describe"),
        values=names,
        answer=Say("option0"),
        check=Cases(cases=tuple(tests), constants=(*_CONSTANTS, *_SHIFTS)),
        steps=[Say("follow"), move.words / "rule", Say("fits")],
        mistakes=[Mistake("other_move", Say(key)) for key in list(names)[1:]],
        statement=Say("shown"),
        figure=pictured(draw, [move], on_axes, False),
    )
