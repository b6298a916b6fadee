"""A sound figure of every kind and style, by name."""

import math

from examloom_contracts import figures as f

TRIANGLE = {"A": (0, 0), "B": (4, 0), "C": (4, 3)}
FRUIT = {"categories": ["Äpfel", "Birnen", "Kirschen", "Erdbeeren"], "values": [6, 3, 9, 12]}


def _stage(first: str, second: str, *, added: bool = False) -> list[f.Branch]:
    return [f.Branch(text="r", probability=first), f.Branch(text="b", probability=second, added=added)]


def _lamp(number: int) -> f.Component:
    return f.Component(kind="lamp", label=f"L_{number}")


GALLERY: dict[str, f.Figure] = {
    "integers": f.NumberLine(
        start=-5,
        end=5,
        step="0.5",
        markers=[
            f.Marker(at=-3, label="A"),
            f.Marker(at="1.5", label="B"),
            f.Marker(at=2, label="C", added=True),
        ],
    ),
    "hundred": f.NumberLine(
        end=100,
        jumps=[f.Jump(start=27, end=57, label="+30"), f.Jump(start=57, end=63, label="+6", added=True)],
    ),
    "quarters": f.NumberLine(end=2, step="1/4", notation="mixed"),
    "ray": f.NumberLine(start=-4, end=4, intervals=[f.Interval(start=-1, start_open=True, added=True)]),
    "thermometer": f.Gauge(start=-10, end=30, value=-4, title="°C"),
    "jug": f.Gauge(style="jug", end=1000, step=50, value=650, title="ml", added=True),
    "choice": f.Row(
        figures=[f.FractionModel(shape="circle", parts=4, shaded=3), f.Clock(hour=5), f.Solid(shape="cone")]
    ),
    "bar": f.FractionModel(parts=5, shaded=3),
    "pizzas": f.FractionModel(shape="circle", parts=6, shaded=7, wholes=2, added=True),
    "percent": f.FractionModel(shape="grid", parts=100, shaded=37),
    "clock": f.Clock(hour=3, minute=40),
    "hands": f.Clock(hour=10, minute=8, added=True),
    "frames": f.Counters(layout="ten_frame", count=8, second=5, crossed=2),
    "array": f.Counters(layout="array", count=12, columns=4),
    "groups": f.Counters(layout="groups", count=15, columns=5),
    "dots": f.Counters(count=17),
    "blocks": f.BaseTen(thousands=1, hundreds=2, tens=6, ones=7),
    "euros": f.Money(currency="EUR", cents=[1000, 200, 50, 5]),
    "reais": f.Money(currency="BRL", cents=[200, 100, 25, 5]),
    "ruler": f.Ruler(length=9, start=1, end="7.5"),
    "wall": f.NumberWall(rows=[[20], [8, 12], [3, 5, 7]], added=[(0, 0), (2, 1)]),
    "sum": f.Written.worked("+", "478.5", "96.75"),
    "difference": f.Written.worked("-", 5003, 1278),
    "product": f.Written.worked("*", 347, 26),
    "quotient": f.Written.worked("/", 1234, 7),
    "blots": f.Written.worked("+", 478, 256, gaps=[(0, 1), (2, 0)]),
    "triangle": f.Plane(
        points=TRIANGLE,
        unit="cm",
        shapes=[
            f.Polygon(of="ABC"),
            f.Segment(of="AB", length=4),
            f.Segment(of="BC", label="a", length=3),
            f.Segment(of="CA", label="x"),
            f.Angle(of="ABC", right=True),
            f.Angle(of="BAC", label="α"),
        ],
    ),
    "angles": f.Plane(
        points={
            "a": (-4, 0),
            "b": (4, 0),
            "S": (0, 0),
            "c": (4 * math.cos(math.radians(25)), 4 * math.sin(math.radians(25))),
            "d": (-2, 2 * math.sqrt(3)),
        },
        shapes=[
            f.Angle(of="bSc", degrees=25),
            f.Angle(of="cSd", label="2x + 5°"),
            f.Angle(of="dSa", degrees=60),
        ],
    ),
    "parallels": f.Plane(
        points={"a": (0, 0), "b": (6, 0), "c": (0, 2), "d": (6, 2), "p": (2, 0), "q": (4, 2)},
        shapes=[
            f.Segment(of="ab", style="line", parallel=1, label="g"),
            f.Segment(of="cd", style="line", parallel=1, label="h"),
            f.Segment(of="pq", style="line"),
            f.Angle(of="bpq", degrees=45),
            f.Angle(of="pqd", label="β"),
        ],
    ),
    "isosceles": f.Plane(
        points={"A": (0, 0), "B": (6, 0), "C": (3, 4), "f": (3, 0)},
        unit="m",
        shapes=[
            f.Polygon(of="ABC", fill="shaded"),
            f.Segment(of="AC", ticks=2, length=5),
            f.Segment(of="BC", ticks=2),
            f.Segment(of="Cf", dashed=True, label="h_c"),
            f.Angle(of="BfC", right=True),
        ],
    ),
    "mirror": f.Plane(
        points={"A": (1, 1), "B": (4, 2), "C": (2, 5), "A'": (9, 1), "B'": (6, 2), "C'": (8, 5)},
        added="A'B'C'",
        grid=True,
        shapes=[
            f.Polygon(of="ABC"),
            f.Polygon(of="A'B'C'"),
            f.Segment(of=[(5, 0), (5, 6)], style="mirror", label="s"),
        ],
    ),
    "cells": f.Plane(grid=True, shapes=[f.Cells(at=[(0, 0), (1, 0), (2, 0), (0, 1), (0, 2), (1, 1)])]),
    "sector": f.Plane(
        points={"M": (0, 0), "a": (3, 0), "b": (-1.5, 1.5 * math.sqrt(3))},
        unit="cm",
        size="small",
        shapes=[
            f.Circle(centre="M", radius=3, arc=(0, 120), sector=True, fill="shaded"),
            f.Segment(of="Ma", length=3),
            f.Angle(of="aMb", degrees=120),
        ],
    ),
    "graphs": f.Plane(
        axes=f.Axes(),
        window=(-4, 5, -4, 5),
        points={"P": (3, -2)},
        shapes=[f.Graph(term="0.5*x + 1", label="g"), f.Graph(term="(x - 1)^2 - 3", label="f", added=True)],
    ),
    "hyperbola": f.Plane(
        axes=f.Axes(), window=(-4, 4, -4, 4), size="small", shapes=[f.Graph(term="2/(x - 0.33)")]
    ),
    "journey": f.Plane(
        axes=f.Axes(x_step=10, y_step=500, x_title="t in min", y_title="s in m"),
        shapes=[f.Polyline(of=[(0, 0), (20, 1500), (40, 1500), (70, 3000)])],
    ),
    "scatter": f.Plane(
        axes=f.Axes(x_step=5, y_step="0.5", x_title="cm", y_title="kg"),
        window=(140, 170, 3, 6),
        shapes=[f.Dots(of=[(145, 3.5), (150, 4), (152, 4.6), (160, 5), (166, 5.4)])],
    ),
    "cuboid": f.Solid(shape="cuboid", measures={"length": 6, "width": 4, "height": "2.5"}, unit="cm"),
    "cube": f.Solid(shape="cube", labels={"length": "a"}),
    "prism": f.Solid(shape="prism", measures={"length": 6, "width": 9, "height": 4, "slant": 5}, unit="cm"),
    "wedge": f.Solid(
        shape="prism", right_angled=True, measures={"length": 4, "width": 6, "height": 3}, unit="m"
    ),
    "pyramid": f.Solid(
        shape="pyramid", measures={"length": 6, "width": 6, "height": 4}, labels={"slant": "h_a"}, unit="cm"
    ),
    "cylinder": f.Solid(shape="cylinder", measures={"radius": 3, "height": 8}, unit="cm"),
    "cone": f.Solid(shape="cone", measures={"radius": 5, "slant": 13}, labels={"height": "h"}, unit="cm"),
    "sphere": f.Solid(shape="sphere", measures={"diameter": 12}, unit="cm"),
    "hexagonal": f.Solid(shape="prism", sides=6),
    "pentagonal": f.Solid(shape="pyramid", sides=5),
    "cubes": f.CubeStack(heights=[[3, 2, 1], [2, 1, 0], [1, 0, 0]]),
    "bars": f.Chart(**FRUIT, step=2, y_title="Kinder", title="Lieblingsobst", added=[3]),
    "pairs": f.Chart(**FRUIT, second=[4, 5, 7, 2], series=["5a", "5b"], step=2, show_values=True),
    "weather": f.Chart(
        style="line", categories=["Jan", "Feb", "Mär", "Apr"], values=[-4, -1, 5, 9], step=2, y_title="°C"
    ),
    "pie": f.Chart(
        style="pie",
        categories=["Bus", "Rad", "Auto", "zu Fuß"],
        values=[45, 30, 5, 20],
        unit="%",
        show_values=True,
    ),
    "pictogram": f.Chart(style="pictogram", **FRUIT, step=2, series=["Kinder"]),
    "tally": f.Chart(style="tally", **FRUIT, show_values=True, added=[2]),
    "histogram": f.Chart(style="histogram", edges=[0, 10, 20, 30, 40], values=[2, 7, 5, 1], x_title="min"),
    "dot_plot": f.DotPlot(start=1, end=6, values=[1, 2, 2, 3, 3, 3, 5], title="Note"),
    "boxes": f.BoxPlot(
        end=20,
        boxes=[
            f.Box(summary=(2, 5, 9, 12, 18), name="7a"),
            f.Box(summary=(4, 8, 10, 15, 17), name="7b", added=True),
        ],
    ),
    "tree": f.Tree(
        branches=[
            f.Branch(text="r", probability="3/5", branches=_stage("2/4", "2/4")),
            f.Branch(text="b", probability="2/5", branches=_stage("0.75", "0.25", added=True)),
        ]
    ),
    "spinner": f.Spinner(sectors=[1, 2, 3, 1, 2, 1]),
    "colours": f.Spinner(sectors=["rot", "blau", "grün", "blau"], weights=[3, 1, 2, 2]),
    "urn": f.Urn(balls={"rot": 4, "grün": 3, "gelb": 2}),
    "resistors": f.Circuit(
        voltage=12,
        label="U",
        series=[
            f.Component(kind="ammeter"),
            f.Component(kind="resistor", label="R_1", value=4),
            f.Parallel(
                branches=[
                    [f.Component(kind="resistor", label="R_2", value=6)],
                    [f.Component(kind="resistor", value=3)],
                ]
            ),
        ],
    ),
    "lamps": f.Circuit(
        series=[
            f.Component(kind="closed_switch"),
            f.Parallel(branches=[[_lamp(1)], [f.Component(kind="open_switch"), _lamp(2)]]),
        ]
    ),
}
