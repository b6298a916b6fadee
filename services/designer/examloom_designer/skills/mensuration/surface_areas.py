"""The surface of cuboids, prisms and pyramids, face by face."""

from dataclasses import replace

from examloom_designer.kit import Draw, Problem, Say, drill, figure
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, only, situation, word_problem
from examloom_designer.skills.mensuration.boxes import RIGHT_TRIANGLES, edges, solid
from examloom_designer.skills.mensuration.calculating import applications, calculated, practice, retold


def _cuboid(draw: Draw, u: Unit, a: int, b: int, c: int) -> Problem:
    half, term = a * b + a * c + b * c, f"2 * ({u(a)} * {u(b)} + {u(a)} * {u(c)} + {u(b)} * {u(c)})"
    mistakes = (u**2).mistakes(
        volume_for_surface=a * b * c,
        visible=half,
        faces_left_out=2 * half - a * b,
        all_equal=6 * a * max(b, c),
    )
    given, picture = (
        Say("given.cuboid", a=u(a), b=u(b), c=u(c)),
        solid("cuboid", u, length=a, width=b, height=c),
    )
    return calculated(draw, "surface.cuboid", given, term, (u**2)(2 * half), mistakes, picture, [2])


def cuboid(draw: Draw) -> Problem:
    return _cuboid(draw, everyday(draw, "cm"), *edges(draw))


def cube(draw: Draw) -> Problem:
    u, a = everyday(draw, draw.choice(("cm", "m"))), draw.integer(2, 12, without=(6,))
    mistakes = (u**2).mistakes(volume_for_surface=a**3, faces_left_out=4 * a * a)
    return calculated(
        draw,
        "surface.cube",
        Say("given.cube", a=u(a)),
        f"6 * {u(a)} * {u(a)}",
        (u**2)(6 * a * a),
        mistakes,
        constants=[6],
    )


def prism(draw: Draw) -> Problem:
    u, (b, a, c), depth = everyday(draw, "cm"), draw.choice(RIGHT_TRIANGLES), draw.integer(6, 15)
    square, walls = u**2, (a + b + c) * depth
    steps = [
        f"1/2 * {u(a)} * {u(b)} = {square(a * b // 2)}",
        f"({u(a)} + {u(b)} + {u(c)}) * {u(depth)} = {square(walls)}",
        f"2 * {square(a * b // 2)} + {square(walls)} = {square(a * b + walls)}",
    ]
    check = derived("@length * @height + (@length + @height + @slant) * @width")
    picture = solid("prism", u, right_angled=True, length=a, height=b, slant=c, width=depth)
    return asked(
        Say("prism"),
        square(a * b + walls),
        check,
        steps,
        square.mistakes(not_halved=2 * a * b + walls, faces_left_out=walls),
        picture,
    )


def pyramid(draw: Draw) -> Problem:
    u, a = everyday(draw, "cm"), draw.integer(2, 6) * 2
    slant, square = draw.integer(a - 1, a + 4), u**2
    face, total = a * slant // 2, a * a + 2 * a * slant
    steps = [
        f"{u(a)} * {u(a)} = {square(a * a)}",
        f"1/2 * {u(a)} * {u(slant)} = {square(face)}",
        f"{square(a * a)} + 4 * {square(face)} = {square(total)}",
    ]
    check, picture = (
        derived("@length * @width + 4 * @length * @slant / 2", 2, 4),
        solid("pyramid", u, length=a, width=a, slant=slant),
    )
    return asked(
        Say("pyramid"),
        square(total),
        check,
        steps,
        square.mistakes(not_halved=a * a + 8 * face, faces_left_out=4 * face),
        picture,
    )


def wrapped(draw: Draw) -> Problem:
    u, (a, b, c) = everyday(draw, "cm"), edges(draw)
    return retold(_cuboid(draw, u, a, b, c), situation(draw, "covers", a=u(a), b=u(b), c=u(c)))


def pool(draw: Draw) -> Problem:
    u, a, b = everyday(draw, "m"), draw.integer(10, 25), draw.integer(5, 9)
    c, square = 4 if draw.pupils.customary else 2, u**2
    walls = 2 * (a + b) * c
    return word_problem(
        Say("pool", a=u(a), b=u(b), c=u(c)),
        square(a * b + walls),
        derived(f"{u(a)} * {u(b)} + 2 * ({u(a)} + {u(b)}) * {u(c)}", 2),
        [
            f"{u(a)} * {u(b)} = {square(a * b)}",
            f"2 * ({u(a)} + {u(b)}) * {u(c)} = {square(walls)}",
            f"{square(a * b)} + {square(walls)} = {square(a * b + walls)}",
        ],
        square.mistakes(
            lid=2 * a * b + walls, volume_for_surface=a * b * c, faces_left_out=a * b + walls // 2
        ),
    )


def edge(draw: Draw) -> Problem:
    u, a = everyday(draw, "cm"), draw.integer(2, 12, without=(6,))
    total, face = (u**2)(6 * a * a), (u**2)(a * a)
    problem = asked(
        Say("known", total=total),
        u(a),
        derived(f"sqrt({total} : 6)", 6),
        [f"{total} : 6 = {face}", f"{u(a)} * {u(a)} = {face}"],
    )
    return replace(problem, instruction=Say("edge"))


def from_one_face(draw: Draw) -> Problem:
    square, face = everyday(draw, "cm") ** 2, draw.integer(2, 20) * 5
    term, result = f"6 * {square(face)}", square(6 * face)
    mistakes = square.mistakes(faces_left_out=4 * face)
    problem = asked(
        Say("one_face", face=square(face)), result, derived(term, 6), [f"{term} = {result}"], mistakes
    )
    return replace(problem, instruction=Say("find.surface"))


FORMS = [
    *practice(cuboid),
    drill(cube, levels=["easy"]),
    drill(edge, levels=["medium"], bloom="Analyze"),
    *applications(wrapped, pool),
    *only(figure(prism, levels=["medium", "hard"]), figure(pyramid, levels=["medium"]), grades=(6, 10)),
    drill(from_one_face, parts=(2, 3), levels=["easy"], bloom="Understand"),
]
