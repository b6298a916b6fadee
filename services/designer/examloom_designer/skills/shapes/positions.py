"""Left and right, above and below, routes on a map, and turns."""

from collections.abc import Sequence

from examloom_contracts.checks import Case, Cases, Value
from examloom_contracts.figures import Note, Plane, Polygon, Polyline, Segment
from examloom_designer.kit import Draw, Mistake, Problem, Say, Task, choice, figure, justify, story
from examloom_designer.skills.shapes.sketch import at, drawing, others, pair, sketch, spots
from examloom_designer.skills.tagging import tagged

_WAYS = {"right": 1 + 0j, "up": 1j, "left": -1 + 0j, "down": -1j}
_TURNS = {1: "left", -1: "right", 2: "half"}
_PLACES = ("school", "park", "bakery", "zoo", "pool", "market")


def _boxes(labels: dict[complex, object], *more: Segment, size: int = 11) -> Plane:
    boxes = [Polygon(of=spots(c + (0.5 + 0.5j) * 1j**n for n in range(4))) for c in labels]
    return sketch(
        {}, *boxes, *(Note(at=at(c), label=text) for c, text in labels.items()), *more, unit_mm=size
    )


def _shelf(draw: Draw) -> dict[complex, int]:
    return {complex(n % 4, n // 4): label for n, label in enumerate(draw.shuffled(range(1, 13)))}


def _reached(shift: complex | str) -> Value:
    moved = shift if isinstance(shift, str) else pair(shift)
    return Value(
        expression=f"item(@notes, position(@spots, item(@spots, position(@notes, @start)) + {moved}))"
    )


def neighbours(draw: Draw) -> Task:
    shelf, parts = _shelf(draw), []
    for name in draw.sample(tuple(_WAYS), 3):
        way = _WAYS[name]
        start = draw.choice([place for place in shelf if place + way in shelf and place - way in shelf])
        mistakes = [Mistake("reversed", shelf[start - way])]
        prompt = Say(f"beside.{name}", start=shelf[start])
        parts.append(
            Problem(prompt=prompt, answer=shelf[start + way], check=_reached(way), mistakes=mistakes)
        )
    draw.require(len({part.answer for part in parts}) == len(parts))
    return Task(stem=Say("shelf"), figure=_boxes(dict(shelf)), parts=parts)


def _legs(draw: Draw, count: int, longest: int) -> list[tuple[str, int]]:
    pairs = draw.shuffled((("left", "right"), ("up", "down")))
    return [(draw.choice(pairs[leg % 2]), draw.integer(1, longest)) for leg in range(count)]


def _told(legs: list[tuple[str, int]]) -> tuple[Say, ...]:
    return tuple(Say("leg", count=count, way=Say(f"ways.{name}")) for name, count in legs)


def _in_sequence(moves: Sequence[Say]) -> Say:
    *earlier, last = moves
    return Say("after", before=_in_sequence(earlier), next=last) if earlier else last


def _sum(legs: list[tuple[str, int]]) -> str:
    return " + ".join(f"{count}*{pair(_WAYS[name])}" for name, count in legs)


def walk(draw: Draw) -> Problem:
    shelf, legs = _shelf(draw), _legs(draw, 2 if draw.easy or draw.pupils.grade < 2 else 3, 2)
    stops = [draw.choice(tuple(shelf))]
    for name, count in legs:
        stops.append(stops[-1] + count * _WAYS[name])
    draw.require(all(stop in shelf for stop in stops))
    wrong = {
        "stopped": stops[-2],
        "start_counted": stops[-1] - _WAYS[legs[-1][0]],
        "reversed": 2 * stops[-2] - stops[-1],
    }
    return Problem(
        prompt=Say("walk", start=shelf[stops[0]], route=_in_sequence(_told(legs))),
        instruction=Say("where"),
        answer=shelf[stops[-1]],
        check=_reached(_sum(legs)),
        steps=[
            Say("stop", leg=leg, at=shelf[stop]) for leg, stop in zip(_told(legs), stops[1:], strict=True)
        ],
        mistakes=[Mistake(name, shelf[place]) for name, place in wrong.items() if place in shelf],
        statement=Say("ends"),
        figure=_boxes(dict(shelf)),
    )


def draw_route(draw: Draw) -> Problem:
    legs, stops = _legs(draw, 3 if draw.pupils.grade < 3 else 4, 3), [complex(draw.integer(3, 6), 3)]
    for name, count in legs:
        stops.append(stops[-1] + count * _WAYS[name])
    draw.require(all(0 < stop.real < 10 and 0 < stop.imag < 7 for stop in stops) and stops[0] != stops[-1])
    key = sketch(
        {"S": stops[0]}, Polyline(of=spots(stops), added=True), grid=True, unit_mm=7, window=(0, 10, 0, 7)
    )
    ends = (f"item(@polyline, {n + 1}) = @S + {_sum(legs[:n])}" for n in range(1, len(stops)))
    return drawing(
        Say("route.ask", route=_in_sequence(_told(legs))),
        key,
        [Say("route.first"), Say("route.rest")],
        *ends,
        constants=("2", "3", "4", "5"),
    )


def on_map(draw: Draw) -> Problem:
    places = dict(zip(draw.shuffled(_PLACES), (complex(n % 3, n // 3) for n in range(6)), strict=True))
    (start, here), name = draw.choice(tuple(places.items())), draw.choice(tuple(_WAYS))
    goal = next((place for place, spot in places.items() if spot == here + _WAYS[name]), "")
    draw.require(goal)
    numbers = {place: number for number, place in enumerate(places, 1)}
    tests = [
        Case(text=f"places.{p}", when=f"@spot{n} = @spot{numbers[start]} + {pair(_WAYS[name])}")
        for p, n in numbers.items()
    ]
    return Problem(
        instruction=Say(f"map.{name}", start=Say(f"places.{start}")),
        answer=Say(f"places.{goal}"),
        check=Cases(cases=tuple(tests)),
        mistakes=others("places", [place for place in places if place not in (start, goal)], "other_way"),
        figure=_boxes({spot: draw.text(Say(f"places.{place}")) for place, spot in places.items()}, size=19),
    )


def turn(draw: Draw) -> Problem:
    names = tuple(_WAYS)
    first, turns = draw.integer(0, 3), [draw.choice((1, -1, 2)) for _ in range(draw.by_level(1, 2, 3))]
    facing = [names[(first + sum(turns[: n + 1])) % 4] for n in range(len(turns))]
    told = tuple(Say(f"turns.{_TURNS[each]}") for each in turns)
    turned = f"rotate(@b - @a, ({' + '.join(f'({each})' for each in turns)})*90°)"
    tests = [Case(text=f"ways.{name}", when=f"{turned} = {pair(way)}") for name, way in _WAYS.items()]
    return Problem(
        prompt=Say("turned", turns=_in_sequence(told)),
        instruction=Say("facing"),
        answer=Say(f"ways.{facing[-1]}"),
        check=Cases(cases=tuple(tests), constants=("90", "2")),
        steps=[Say("stop", leg=each, at=Say(f"ways.{way}")) for each, way in zip(told, facing, strict=True)],
        mistakes=others("ways", [name for name in names if name != facing[-1]], "other_way"),
        statement=Say("points"),
        figure=sketch({"a": 0j, "b": _WAYS[names[first]]}, Segment(of="ab", style="arrow"), unit_mm=20),
    )


FORMS = tagged(
    __name__,
    [
        figure(neighbours, levels=["easy"], grades=(0, 3)),
        choice(on_map, levels=["easy"]),
        choice(turn, levels=["easy"]),
        choice(turn, levels=["medium"], bloom="Analyze", name="turn.twice"),
        story(walk, levels=["easy", "medium", "hard"]),
        figure(draw_route, levels=["medium"]),
        justify(walk, levels=["hard"]),
        justify(turn, levels=["hard"], grades=(2, 5)),
    ],
    {
        "neighbours on_map walk": "K.G.A.1 EF01MA12 BY-GS-M12-2.1-1",
        "draw_route": "EF02MA13",
        "on_map walk draw_route": "EF05MA14 BY-GS-M34-2.1-1",
        "turn walk draw_route": "BY-GS-M12-2.1-2 ENG-Y2-PD-2",
    },
)
