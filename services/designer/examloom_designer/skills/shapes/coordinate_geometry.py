"""Midpoints, lengths and simple proofs with coordinates."""

from examloom_contracts.checks import Condition, Value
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
    justify,
    task,
)
from examloom_designer.skills.shapes.sketch import claim, grid_point, pair


def _parts(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)


def _told(**points: complex) -> dict[str, str]:
    return {name: pair(point, name.upper()) for name, point in points.items()}


def _step(start: complex, end: complex, names: str) -> Say:
    x, y = _parts(end - start)
    return Say("step", start=names[0], end=names[1], x=x, y=y)


def midpoint(draw: Draw) -> Problem:
    middle, half = grid_point(draw), grid_point(draw)
    a, b = middle - half, middle + half
    sums = zip(_parts(a), _parts(b), _parts(middle), strict=True)
    return Problem(
        instruction=Say("midpoint"),
        prompt=Say("two", **_told(a=a, b=b)),
        answer=pair(middle),
        check=Value(expression="midpoint(@a, @b)"),
        steps=[Verbatim(f"({p} + {bracket(q)})/2 = {mean}") for p, q, mean in sums],
        mistakes=[
            Mistake("subtracted", pair(half)),
            Mistake("not_halved", pair(2 * middle)),
            Mistake("whole_step", pair(2 * half)),
        ],
    )


def length(draw: Draw) -> Problem:
    x, y, result = draw.choice(((3, 4, 5), (8, 6, 10), (5, 12, 13), (4, 3, 5), (12, 9, 15), (15, 8, 17)))
    a = grid_point(draw)
    b = a + complex(x, y * draw.choice((1, -1)))
    gaps = [Verbatim(f"{q} - {bracket(p)} = {q - p}") for p, q in zip(_parts(a), _parts(b), strict=True)]
    return Problem(
        instruction=Say("length"),
        prompt=Say("two", **_told(a=a, b=b)),
        answer=result,
        check=Value(expression="distance(@a, @b)"),
        steps=[*gaps, f"d^2 = {x}^2 + {y}^2 = {result**2}", f"sqrt({result**2}) = {result}"],
        mistakes=[Mistake("legs_added", x + y), Mistake("no_root", result**2)],
    )


def endpoint(draw: Draw) -> Problem:
    a, m = grid_point(draw), grid_point(draw)
    draw.require(a.real != m.real and a.imag != m.imag)
    ways = list(zip(_parts(m), _parts(m - a), _parts(a), strict=True))
    return Problem(
        prompt=Say("endpoint", **_told(a=a, m=m)),
        answer=pair(2 * m - a),
        check=Condition(statements=("midpoint(@a, @answer) = @m",)),
        steps=[
            *(Line(Verbatim(f"{mid} - {bracket(start)} = {way}")) for mid, way, start in ways),
            *(Line(Verbatim(f"{mid} + {bracket(way)} = {mid + way}")) for mid, way, _ in ways),
        ],
    )


def parallelogram(draw: Draw) -> Problem:
    a, base, side = (
        grid_point(draw),
        complex(draw.integer(4, 7), draw.integer(1, 2)),
        complex(draw.integer(1, 2), draw.integer(3, 5)),
    )
    off = draw.choice((0, 0, 1, 1j))
    b, c, d = a + base, a + base + side + off, a + side
    steps = [Say("criterion"), _step(a, b, "AB"), _step(d, c, "DC"), Say("so", holds=not off)]
    return claim(
        Say("is_parallelogram", **_told(a=a, b=b, c=c, d=d)),
        not off,
        'is_kind((@a, @b, @c, @d), "parallelogram")',
        steps,
    )


def partition(draw: Draw) -> Problem:
    (m, n), a = draw.choice(((1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2))), grid_point(draw)
    share = complex(draw.signed(1, 3), draw.signed(1, 3))
    b, p = a + (m + n) * share, a + m * share
    along = zip(_parts(a), _parts(b), _parts(p), strict=True)
    return Problem(
        prompt=Say("partition", m=m, n=n, **_told(a=a, b=b)),
        answer=pair(p),
        check=Value(expression="@a + @m/(@m + @n)*(@b - @a)"),
        steps=[
            Line(f"{m}/({m} + {n}) = {m}/{m + n}", say=Say("share_of_way")),
            *(
                Verbatim(f"{start} + {m}/{m + n} * ({end} - {bracket(start)}) = {at}")
                for start, end, at in along
            ),
        ],
        mistakes=[Mistake("other_end", pair(a + n * share))],
        bloom="Analyze",
    )


_PROVING = ["HSG-GPE.B.4", "EF09MA16"]
FORMS = [
    drill(midpoint, parts=(2, 2), levels=["easy"], codes=["HSG-GPE.B.6", "EF09MA16"]),
    choice(midpoint, levels=["easy"], codes=["HSG-GPE.B.6", "EF09MA16"]),
    drill(length, parts=(1, 2), levels=["medium"], codes=["8.G.B.8", "EF09MA16"]),
    task(endpoint, levels=["medium", "hard"], grades=(9, 12), codes=["HSG-GPE.B.6", "EF09MA16"]),
    justify(parallelogram, grades=(9, 12), codes=_PROVING),
    task(partition, levels=["medium"], type="calculation", grades=(9, 12), codes=["HSG-GPE.B.6"]),
]
