"""Angles that share a vertex: parts of an angle, on a line, round a point, and where lines cross."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from examloom_contracts.checks import Solutions, Value
from examloom_contracts.figures import Angle, Plane, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    by_case,
    choice,
    drill,
    figure,
    justify,
    story,
    task,
)
from examloom_designer.skills.angles.chasing import (
    because,
    by_equation,
    fact,
    letters,
    size,
    sought,
    term,
    without_reasons,
)
from examloom_designer.skills.shapes.sketch import degrees, marked, others, polar, sketch

_TOTALS = {90: "corner", 180: "straight", 360: "full"}
_ENDS = "abcdefg"


def _fan(draw: Draw, parts: Sequence[tuple[int, str | None]], *more: Angle) -> Plane:
    """Angles side by side, each with a label, with its size (""), or unmarked (None)."""
    start = draw.choice((0, 0, 10, -10))
    directions = accumulate((part for part, _ in parts), initial=start)
    points = {"s": 0j} | {end: polar(1, way) for end, way in zip(_ENDS, directions, strict=False)}
    angles = [
        Angle(of=of, label=label) if label else marked(of, part)
        for at, (part, label) in enumerate(parts)
        if label is not None and (of := f"{_ENDS[at]}s{_ENDS[at + 1]}")
    ]
    arms = [Segment(of=f"s{end}") for end in _ENDS[: len(parts) + 1]]
    return sketch(points, *arms, *angles, *more)


def _rest(draw: Draw, total: int, known: Sequence[int]) -> Problem:
    x, rest = letters(draw)[0], total - sum(known)
    draw.require(25 <= rest <= 165 and rest != 90 and rest not in known)
    parts = draw.shuffled([(rest, x), *((part, "") for part in known)])
    corner = [Angle(of=f"as{_ENDS[len(parts)]}", right=True)] * (total == 90)
    steps = [because(_TOTALS[total], f"{x} = {total}° - {sum(known)}° = {rest}°")]
    if len(known) > 1:
        steps.insert(0, Line(f"{' + '.join(f'{part}°' for part in known)} = {sum(known)}°"))
    wrong = {"other_total": {90: 180, 180: 360, 360: 180}[total] - sum(known), "copied": known[0]}
    wrong |= (
        {"one_left_out": rest + known[-1]}
        if len(known) > 1
        else {"hundred": rest + 10}
        if total == 90
        else {"halved": rest // 2}
    )
    return sought(draw, _fan(draw, parts, *corner), rest, steps, wrong)


def one_step(draw: Draw) -> Problem:
    total = draw.in_turn((180, 90, 180))
    return _rest(draw, total, [size(draw, 30, total - 30)])


def several_parts(draw: Draw) -> Problem:
    total = draw.in_turn((180, 360))
    count = 3 if total == 360 and not draw.easy else 2
    return replace(
        _rest(draw, total, [size(draw, 35, total // 3 + 15) for _ in range(count)]), bloom="Analyze"
    )


def equal_parts(draw: Draw) -> Problem:
    x, total, count = letters(draw)[0], draw.choice((180, 360)), draw.choice((2, 3))
    result, first = size(draw, 28, total // 4), size(draw, 30, total // 3)
    second = total - count * result - first
    draw.require(25 <= second <= 150 and result not in (first, second))
    parts = draw.shuffled([(first, ""), (second, ""), *[(result, x)] * count])
    steps = [
        Line(f"{first}° + {second}° = {first + second}°"),
        because(_TOTALS[total], f"{total}° - {first + second}° = {count * result}°"),
        Line(f"{x} = {count * result}° : {count} = {result}°"),
    ]
    return sought(draw, _fan(draw, parts), result, steps, {"not_shared": count * result}, Say("equal"))


def crossing(draw: Draw) -> Problem:
    x, y, _ = letters(draw)
    first, second = size(draw, 30, 80), size(draw, 35, 80)
    third = 180 - first - second
    if draw.easy:
        parts: list[tuple[int, str | None]] = [
            (first, ""),
            (180 - first, None),
            (first, x),
            (180 - first, None),
        ]
        wrong = {"neighbour": 180 - first, "other_total": 90 - first, "halved": first // 2}
        return sought(
            draw, _fan(draw, parts), first, [because("vertical", f"{x} = {first}°")], wrong, Say("lines")
        )
    draw.require(third >= 30 and third != 90)
    picture = _fan(draw, [(first, ""), (third, y), (second, ""), (first, None), (third, x), (second, None)])
    steps = [
        Line(f"{first}° + {second}° = {first + second}°"),
        because("straight", f"{y} = 180° - {first + second}° = {third}°"),
        because("vertical", f"{x} = {y} = {third}°"),
    ]
    wrong = {"neighbour": 180 - third, "copied": first, "one_left_out": 180 - second}
    return sought(draw, picture, third, steps, wrong, Say("lines"))


def pair_name(draw: Draw) -> Problem:
    x, y, _ = letters(draw)
    first, kind = size(draw, 30, 60), draw.choice(("vertical", "adjacent", "complementary"))
    draw.require(first != 45)
    parts: dict[str, list[tuple[int, str | None]]] = {
        "vertical": [(first, x), (180 - first, None), (first, y)],
        "adjacent": [(first, x), (180 - first, y)],
        "complementary": [(first, x), (90 - first, y)],
    }
    corner = [Angle(of="asc", right=True)] * (kind == "complementary")
    one, other = map(fact, (x, y))
    tests = {"pairs.vertical": f"{one} = {other}", "pairs.adjacent": f"{one} + {other} = 180°"}
    tests["pairs.complementary"] = f"{one} + {other} = 90°"
    return Problem(
        instruction=Say("which_pair", first=x, second=y),
        answer=Say(f"pairs.{kind}"),
        check=by_case(constants=("90", "180"), **tests),
        steps=[Say(f"explained.{kind}")],
        mistakes=others("pairs", [name for name in parts if name != kind], "other_pair"),
        figure=_fan(draw, parts[kind], *corner),
    )


def equation(draw: Draw) -> Problem:
    x, (p, q) = draw.integer(12, 32), sorted(draw.sample(range(1, 6), 2), reverse=True)
    first = p * x + draw.integer(-25, 25)
    draw.require(55 <= first <= 125 and first != 90)
    if draw.chance():
        labels = term(p, x, first), term(q, x, 180 - first)
        steps: list[Line | str] = [
            because("adjacent", f"{labels[0]} + {labels[1]} = 180°"),
            f"{term(p + q, x, 180)} = 180°",
        ]
        draw.require((p + q) * x != 180)
        picture = _fan(draw, [(first, labels[0]), (180 - first, labels[1])])
        return by_equation(picture, "@angle1 + @angle2 = 180°", [*steps, f"{p + q}x = {(p + q) * x}°"], x)
    labels = term(p, x, first), term(q, x, first)
    draw.require(p - q > 1 and first != p * x)
    steps = [because("vertical", f"{labels[0]} = {labels[1]}"), f"{p - q}x = {(p - q) * x}°"]
    picture = _fan(draw, [(first, labels[0]), (180 - first, None), (first, labels[1])])
    return by_equation(picture, "@angle1 = @angle2", steps, x, Say("lines"))


def riddle(draw: Draw) -> Problem:
    more = draw.integer(10, 100, step=2)
    small = (180 - more) // 2
    return Problem(
        prompt=Say("riddle", more=degrees(more)),
        answer=(degrees(small), degrees(small + more)),
        check=Solutions(
            statements=("x + x + @more = 180",), report=("x", "x + @more"), unit="°", constants=("180",)
        ),
        steps=[
            because("adjacent", f"x + (x + {more}) = 180"),
            f"2x = {180 - more}",
            f"x = {small}",
            f"{small} + {more} = {small + more}",
        ],
    )


def opened(draw: Draw) -> Problem:
    first, second = size(draw, 20, 60), size(draw, 15, 50)
    whole = first + second + size(draw, 15, 60)
    told = Say(draw.variant("turns"), first=degrees(first), second=degrees(second), whole=degrees(whole))
    rest = whole - first - second
    return Problem(
        prompt=told / "text",
        answer=degrees(rest),
        check=Value(expression="@whole - @first - @second"),
        steps=[f"{first}° + {second}° = {first + second}°", f"{whole}° - {first + second}° = {rest}°"],
        mistakes=[Mistake("one_left_out", degrees(whole - first))],
        conclusion=told / "answer",
    )


_EVERY_FORM = ["4.MD.C.7", "7.G.B.5", "BY-GYM-M7-2.2-4", "ENG-Y5-PS-4", "ENG-Y6-PS-5", "ENG-KS3-G-10"]
FORMS = [
    drill(one_step, parts=(2, 3), levels=["easy"], type="figure", codes=[*_EVERY_FORM, "BY-GYM-M7-2.2-1"]),
    choice(one_step, levels=["easy"], codes=[*_EVERY_FORM, "BY-GYM-M7-2.2-1"]),
    drill(several_parts, parts=(2, 2), levels=["medium"], type="calculation", codes=_EVERY_FORM),
    figure(equal_parts, levels=["medium", "hard"], codes=_EVERY_FORM),
    story(opened, levels=["medium"], grades=(4, 6), codes=_EVERY_FORM),
    justify(several_parts, levels=["medium"], codes=_EVERY_FORM),
    justify(equal_parts, levels=["hard"], codes=_EVERY_FORM),
    task(crossing, grades=(5, 10)),
    choice(without_reasons(crossing), levels=["medium"], grades=(5, 10)),
    choice(pair_name, levels=["easy"], grades=(7, 10)),
    figure(equation, levels=["medium", "hard"], grades=(7, 10), codes=[*_EVERY_FORM, "EF07MA23"]),
    story(riddle, levels=["hard"], grades=(7, 10), codes=[*_EVERY_FORM, "BY-GYM-M7-2.2-1"]),
]
