"""Naming solids, and their faces, edges and vertices."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Row, Solid
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    Words,
    choice,
    figure,
    justify,
    story,
    task,
    true_false,
)
from examloom_designer.skills.shapes.sketch import cases, claim, others, which_figure

_FIRST = ("cube", "cuboid", "pyramid", "cylinder", "cone", "sphere")
_PARTS = ("faces", "edges", "vertices")


def counts(shape: str, base: int) -> dict[str, int]:
    numbers = (base + 1, 2 * base, base + 1) if shape == "pyramid" else (base + 2, 3 * base, 2 * base)
    return dict(zip(_PARTS, numbers, strict=True))


def _polyhedron(draw: Draw) -> tuple[Solid, dict[str, int]]:
    choices = [("cube", 4), ("cuboid", 4), ("pyramid", 4), ("prism", 3)]
    if draw.pupils.grade > 3:
        choices = [*choices[1:], ("pyramid", 5), ("pyramid", 6), ("prism", 5), ("prism", 6)]
    shape, base = draw.choice(choices)
    return Solid(shape=shape, sides=base if base > 4 else None), counts(shape, base)


def name(draw: Draw) -> Problem:
    shape = draw.choice(_FIRST)
    rivals = draw.sample(
        [each for each in _FIRST if each != shape and (shape, each) != ("cube", "cuboid")], 3
    )
    return Problem(
        instruction=Say("which_name"),
        answer=Say(f"solids.{shape}"),
        check=cases("solids", '@shape = "#"', [shape, *rivals]),
        steps=[Say("faces_first"), Say(f"marks.{shape}"), Say("it_is", claimed=Say(f"solids.{shape}"))]
        if draw.hard
        else [Say(f"marks.{shape}")],
        mistakes=others("solids", rivals, "other_name"),
        statement=Say("it_is"),
        figure=Solid(shape=shape),
    )


def _among(draw: Draw, shape: str, ask: Say) -> Problem:
    rivals = draw.sample(
        [each for each in _FIRST if each != shape and {shape, each} != {"cube", "cuboid"}], 2
    )
    offered = [(Solid(shape=each), "other_solid" * (each != shape)) for each in (shape, *rivals)]
    return which_figure(draw, ask, offered, f'@#_shape = "{shape}"', [Say(f"marks.{shape}")])


def everyday(draw: Draw) -> Problem:
    shape = draw.choice([each for each in _FIRST if each != "pyramid"])
    return _among(draw, shape, Say("like", thing=Say(draw.variant(f"things.{shape}"))))


def riddle(draw: Draw) -> Problem:
    shape = draw.choice(_FIRST)
    return _among(draw, shape, Say("riddle", clue=Say(f"marks.{shape}")))


def count_parts(draw: Draw) -> Task:
    solid, numbers = _polyhedron(draw)
    parts = [
        Problem(
            prompt=Say(f"asked.{part}"),
            answer=numbers[part],
            check=Value(expression=f"@{part}"),
            mistakes=[Mistake("hidden", numbers[part] - (3 if part == "edges" else 1))],
        )
        for part in _PARTS
    ]
    return Task(stem=Say("look"), figure=solid, parts=parts)


def compare(draw: Draw) -> Problem:
    (first, ours), (second, theirs), part = _polyhedron(draw), _polyhedron(draw), draw.choice(_PARTS)
    draw.require(first != second)
    steps = [Say("has", letter=Words(n), count=each[part]) for n, each in (("A", ours), ("B", theirs))]
    text = Say("more", part=Say(f"parts.{part}"))
    return claim(
        text,
        ours[part] > theirs[part],
        f"@A_{part} > @B_{part}",
        [*steps, Say("so", holds=ours[part] > theirs[part])],
        Row(figures=[first, second]),
    )


def model(draw: Draw) -> Problem:
    solid, numbers = _polyhedron(draw)
    owned = draw.integer(2, numbers["edges"] - 2)
    return Problem(
        prompt=Say("straws", who=draw.person(), owned=owned),
        answer=numbers["edges"] - owned,
        check=Value(expression="@edges - @owned"),
        steps=[
            Say("one_each", count=numbers["edges"]),
            f"{numbers['edges']} - {owned} = {numbers['edges'] - owned}",
        ],
        conclusion=Say("missing"),
        figure=solid,
    )


def backwards(draw: Draw) -> Problem:
    shape, base = draw.choice(("prism", "pyramid")), draw.integer(5, 12)
    numbers, per = counts(shape, base), 2 if shape == "pyramid" else 3
    faces, corners = (f"{base} + 1",) * 2 if shape == "pyramid" else (f"{base} + 2", f"2 * {base}")
    formula = "@total/2 + 1, @total/2 + 1" if shape == "pyramid" else "@total/3 + 2, 2*@total/3"
    return Problem(
        prompt=Say(f"backwards.{shape}", total=numbers["edges"]),
        instruction=Say("backwards.ask"),
        answer=(numbers["faces"], numbers["vertices"]),
        check=Value(expression=formula, constants=("2", "3")),
        steps=[
            Line(f"{numbers['edges']} : {per} = {base}", say=Say("backwards.base")),
            Line(f"{faces} = {numbers['faces']}", say=Say("parts.faces")),
            Line(f"{corners} = {numbers['vertices']}", say=Say("parts.vertices")),
        ],
    )


def by_counts(draw: Draw) -> Problem:
    solids = [_polyhedron(draw) for _ in range(3)]
    (_, wanted), (first, second) = solids[0], draw.sample(_PARTS, 2)
    draw.require(len({(numbers[first], numbers[second]) for _, numbers in solids}) == len(solids))
    named = {"one": Say(f"parts.{first}"), "other": Say(f"parts.{second}")}
    return which_figure(
        draw,
        Say("by_counts", m=wanted[first], n=wanted[second], **named),
        [(solid, "other_counts" * (numbers != wanted)) for solid, numbers in solids],
        f"@#_{first} = @m and @#_{second} = @n",
        [Say("count_each")],
    )


_NAMING = [
    "K.G.A.2",
    "2.G.A.1",
    "EF01MA13",
    "EF02MA14",
    "EF03MA13",
    "BY-GS-M12-2.2-5",
    "ENG-Y1-PS-1",
    "ENG-Y3-PS-1",
    "ENG-Y5-PS-1",
]
_FEATURES = [
    "K.G.B.4",
    "2.G.A.1",
    "EF02MA14",
    "EF03MA14",
    "EF04MA17",
    "EF05MA16",
    "EF06MA17",
    "BY-GS-M12-2.2-2",
    "BY-GS-M12-2.2-6",
]
_FEATURES += ["BY-GS-M34-2.2-2", "ENG-Y2-PS-2", "ENG-Y3-PS-1", "ENG-Y6-PS-2", "ENG-KS3-G-15"]
FORMS = [
    choice(name, levels=["easy"], grades=(0, 6), codes=_NAMING),
    true_false(name, levels=["easy"], grades=(0, 4), codes=_NAMING),
    choice(everyday, levels=["easy"], codes=[*_NAMING, "HSG-MG.A.1"]),
    choice(riddle, levels=["medium"], bloom="Analyze", codes=[*_NAMING, "BY-GS-M12-2.2-1", "ENG-Y2-PS-3"]),
    figure(count_parts, levels=["easy"], grades=(1, 8), codes=_FEATURES),
    story(model, levels=["medium"], bloom="Analyze", grades=(1, 6), codes=_FEATURES),
    justify(compare, codes=_FEATURES),
    task(backwards, levels=["medium", "hard"], grades=(5, 10), codes=_FEATURES),
    justify(name, grades=(0, 5), codes=_NAMING),
    choice(by_counts, levels=["medium"], bloom="Analyze", grades=(1, 8), codes=_FEATURES),
]
