"""Mappings of the plane, and the problems that can be set on any of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from examloom_contracts.checks import Case, Cases, Condition, Value
from examloom_contracts.figures import Plane, Polygon, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import Draw, Line, Mistake, Printable, Problem, Say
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
_LETTERS_FROM = 7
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

    def in_coordinates(self) -> Say:
        """What becomes of any point, as in (x, y) → (−y, x)."""
        shift = self.apply(0j)
        columns = zip(
            *(_parts(self.apply(unit) - shift) for unit in (1 + 0j, 1j)), _parts(shift), strict=True
        )
        x, y = (f"{a}*x + {c}" if a else f"{b}*y + {c}" for a, b, c in columns)
        return Say("any_point", before="(x, y)", after=f"({x}, {y})")

    def explained(self, draw: Draw) -> Say:
        return self.in_coordinates() if draw.pupils.grade >= _LETTERS_FROM else self.words / "rule"


def _parts(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)


def _mixed_up(rival: Move, answer: Printable) -> Mistake:
    return Mistake(f"took_{rival.words.key}", answer)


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


def _mapped(corners: list[complex], moves: Sequence[Move]) -> tuple[list[complex], list[complex]]:
    images = corners
    for move in moves:
        images = list(map(move.apply, images))
    return corners, images


def _clutter(corners: Sequence[complex]) -> int:
    """How badly a shape hides the numbers of the axes, which stand below and left of them."""
    xs, ys = zip(*map(_parts, corners), strict=True)
    return sum(3 * (min(along) <= 0 <= max(along)) + (-1 in along) for along in (xs, ys))


def pictured(draw: Draw, moves: Sequence[Move], on_axes: bool, added: bool) -> Plane:
    def placed(draw: Draw) -> tuple[list[complex], list[complex]]:
        signed = four_quadrants(draw.pupils) or not on_axes
        span, way = range(-5, 5) if signed else range(1, 11), 1j ** draw.integer(0, 3)
        shape = [way * corner for corner in draw.choice(_SHAPES[:3] if draw.easy else _SHAPES)]
        starts = draw.sample([complex(x, y) for x in span for y in span], 40 if on_axes else 1)
        tries = [_mapped([start + corner for corner in shape], moves) for start in starts]
        if on_axes:
            tries = [each for each in tries if fits_axes(draw, chain(*each))] or tries
        corners, images = min(tries, key=lambda each: sum(map(_clutter, each)))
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
    return drawing(ask, key, steps[:: 1 + draw.easy], statement, constants=_CONSTANTS, by_counting=True)


def draw_in_turn(draw: Draw, first: Move, second: Move) -> Problem:
    ask = Say("in_turn", first=first.done_to(Say("figure")), second=second.done_to(Say("result")))
    steps = [first.words / "rule", Say("between"), second.words / "rule", Say("draw.join")]
    statement = f"@polygon2 = {second.of(first.of('@polygon1'))}"
    return drawing(
        ask,
        pictured(draw, [first, second], True, True),
        steps,
        statement,
        constants=_CONSTANTS,
        by_counting=True,
    )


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
        steps=[
            Line(say=move.explained(draw), credit=Say("one_coordinate")),
            Line(say=Say("gives", end=pair(end)), credit=Say("rubric.result", result=pair(end))),
        ],
        mistakes=[_mixed_up(rival, pair(rival.apply(start))) for rival in rivals],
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
            Line(say=move.explained(draw), credit=Say("rule_known")),
            Line(say=Say("undo"), credit=Say("undone")),
            Line(say=Say("gives", end=pair(start)), credit=Say("rubric.result", result=pair(start))),
            Line(say=Say("checked", start=pair(start), end=pair(end)), credit=Say("check_done")),
        ],
    )


def described(draw: Draw, move: Move, rivals: Sequence[Move], on_axes: bool = True) -> Problem:
    names = {f"option{n}": each.words / "name" for n, each in enumerate((move, *rivals))}
    tests = [
        Case(text=key, when=f"@polygon2 = {each.of('@polygon1')}")
        for key, each in zip(names, (move, *rivals), strict=True)
    ]
    picture = pictured(draw, [move], on_axes, False)
    start, end = (pair(complex(*picture.points[name]), name) for name in ("A", "A'"))
    followed = Say("goes_to", start=start, end=end) if on_axes else Say("follow")
    return Problem(
        instruction=Say("describe"),
        values=names,
        answer=Say("option0"),
        check=Cases(cases=tuple(tests), constants=(*_CONSTANTS, *_SHIFTS)),
        steps=[followed, move.explained(draw) if on_axes else move.words / "rule", Say("fits")],
        mistakes=[_mixed_up(rival, Say(f"option{n}")) for n, rival in enumerate(rivals, 1)],
        statement=Say("shown"),
        figure=picture,
    )
