from fractions import Fraction
from typing import get_args

import pytest
from pydantic import TypeAdapter, ValidationError

from examloom_contracts import figures as f
from tests.support.figures import GALLERY

FIGURES = TypeAdapter(f.Figure)


def test_the_gallery_holds_every_drawn_kind():
    assert {type(figure) for figure in GALLERY.values()} | {f.Table} == set(get_args(get_args(f.Figure)[0]))


@pytest.mark.parametrize("name", GALLERY)
def test_a_figure_and_its_blank_survive_json(name):
    for figure in (GALLERY[name], GALLERY[name].blank()):
        assert FIGURES.validate_json(FIGURES.dump_json(figure)) == figure
    assert GALLERY[name].blank().blank() == GALLERY[name].blank()


@pytest.mark.parametrize("given", [0.1, "0.1", "1/10", Fraction(1, 10)])
def test_a_tenth_is_exact_however_it_is_given(given):
    assert f.Marker(at=given).at == Fraction(1, 10)


@pytest.mark.parametrize(
    "data",
    [
        {"kind": "number_line", "end": "1e999999999"},
        {"kind": "number_line", "end": float("nan")},
        {"kind": "number_line", "end": "1/0"},
        {"kind": "number_line", "end": 10**9},
        {"kind": "number_line", "end": 5, "step": 0},
        {"kind": "plane"},
        {"kind": "plane", "points": {"A": (0, 0)}, "shapes": [{"kind": "segment", "of": "AB"}]},
        {"kind": "plane", "grid": True, "window": (0, 10**6, 0, 5)},
        {"kind": "chart", "categories": ["a"], "values": [1, 2]},
        {"kind": "chart", "categories": ["a"], "values": [10**6]},
        {"kind": "solid", "shape": "sphere", "measures": {"height": 1}},
        {"kind": "written", "operation": "/", "operands": [4, 0]},
    ],
)
def test_what_cannot_be_drawn_is_refused(data):
    with pytest.raises(ValidationError):
        FIGURES.validate_python(data)


def test_a_blank_holds_none_of_the_pupils_data_but_keeps_the_room():
    mirror = GALLERY["mirror"].blank()
    assert list(mirror.points) == ["A", "B", "C"]
    assert [shape.kind for shape in mirror.shapes] == ["polygon", "segment"]
    assert mirror.frame() == GALLERY["mirror"].frame()
    assert GALLERY["bars"].blank().values == (6, 3, 9, None)
    assert GALLERY["bars"].blank().ends() == GALLERY["bars"].ends()
    assert GALLERY["hands"].blank() == f.Clock()
    assert GALLERY["quotient"].blank() == f.Written(operation="/", operands=[1234, 7])
    assert f.Table(rows=[["1", "2"]], added=[(0, 1)]).blank().rows == (("1", "___"),)
