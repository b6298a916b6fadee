import math
import random
from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pytest

from examloom_contracts import figures as f
from examloom_contracts.base import Locale
from examloom_contracts.errors import Refusal
from examloom_document.figures import alt_text, svg
from examloom_document.figures.canvas import BLUE
from examloom_document.figures.coordinates import View, trace
from examloom_document.figures.drawing import draw
from tests.support.figures import GALLERY

LOCALES = get_args(Locale)


def printed(figure, locale="de-DE"):
    return [text.text for text in ElementTree.fromstring(svg(figure, locale)).findall("{*}text")]


def collisions(figure, locale="de-DE"):
    canvas = draw(figure, locale)
    found = [(a.caption, b.caption) for a, b in combinations(canvas.texts, 2) if a.box.overlaps(b.box)]
    return found + [text.caption for text in canvas.texts if any(text.box.clip(*s) for s in canvas.strokes)]


@pytest.mark.parametrize("locale", LOCALES)
def test_every_figure_is_plain_svg_that_fits_the_page_unscaled(locale):
    for name, figure in GALLERY.items():
        root = ElementTree.fromstring(svg(figure, locale))
        width = float(root.attrib["width"].removesuffix("mm"))
        assert width == pytest.approx(float(root.attrib["viewBox"].split()[2]) / 10, abs=0.02), name
        assert {child.tag.partition("}")[2] for child in root} <= {"title", "path", "text"}


@pytest.mark.parametrize("name", [name for name, figure in GALLERY.items() if figure.kind != "written"])
def test_no_label_touches_a_line_or_another_label(name):
    assert collisions(GALLERY[name]) == collisions(GALLERY[name], "en-US") == []


def _triangle(rng):
    alpha, beta = rng.randint(15, 110), rng.randint(15, 55)
    side = 6 * math.sin(math.radians(beta)) / math.sin(math.radians(alpha + beta))
    corner = (side * math.cos(math.radians(alpha)), side * math.sin(math.radians(alpha)))
    angles = [f.Angle(of="BAC", degrees=alpha), f.Angle(of="ABC", degrees=beta), f.Angle(of="ACB", label="γ")]
    sides = [f.Segment(of="AB", label="c", length=6), f.Segment(of="AC", length=round(side, 1))]
    return f.Plane(
        points={"A": (0, 0), "B": (6, 0), "C": corner},
        unit="cm",
        shapes=[f.Polygon(of="ABC"), *angles, *sides],
    )


def _solid(rng):
    shape = rng.choice(["cuboid", "prism", "pyramid", "cone", "cylinder"])
    names = ["radius", "height"] if shape in ("cone", "cylinder") else ["length", "width", "height"]
    return f.Solid(shape=shape, measures={name: rng.randint(4, 30) / 2 for name in names}, unit="cm")


def _graphs(rng):
    terms = [f"{rng.randint(-6, 6) / 2}*x + {rng.randint(0, 3)}", f"(x - {rng.randint(0, 3)})^2 - 3"]
    graphs = [f.Graph(term=term, label=label) for term, label in zip(terms, "fg", strict=True)]
    points = {name: (rng.randint(-4, 4), rng.randint(-4, 4)) for name in "PQR"}
    return f.Plane(axes=f.Axes(), window=(-5, 5, -5, 5), points=points, shapes=graphs)


def _number_line(rng):
    step = rng.choice(["0.01", "0.25", 1, 5, 50, 1000, 50_000])
    step, start = f.Marker(at=step).at, rng.randint(-10, 20)
    markers = [f.Marker(at=(start + rng.randint(0, 10)) * step, label=label) for label in "ABC"]
    return f.NumberLine(
        start=start * step, end=(start + rng.choice([10, 20, 40, 100])) * step, step=step, markers=markers
    )


@pytest.mark.parametrize("make", [_triangle, _solid, _graphs, _number_line])
def test_labels_stay_clear_whatever_the_numbers(make):
    for seed in range(40):
        assert collisions(make(random.Random(seed))) == [], seed


def test_numbers_are_local_and_fractions_stacked():
    line = f.NumberLine(
        start=-1, end=20_000, step=100, numbered=["-0.5", 20_000], markers=[f.Marker(at=9000, label="3/4")]
    )
    assert printed(line, "pt-BR") == ["−0,5", "20.000", "3", "4"]
    assert printed(line, "en-US") == ["−0.5", "20,000", "3", "4"]


def test_a_lettered_point_does_not_stand_over_its_number():
    assert printed(f.NumberLine(end=4, markers=[f.Marker(at=3, label="A")])) == ["0", "1", "2", "4", "A"]


def test_text_stays_text():
    chart = f.Chart(categories=['<b>&"', "a\x00b"], values=[1, 2], alt="</title><script>")
    assert {'<b>&"', "a b"} <= set(printed(chart))


def test_only_what_the_pupil_adds_is_blue():
    for name, figure in GALLERY.items():
        marked = BLUE in svg(figure, "de-DE") or "#a9c4ec" in svg(figure, "de-DE")
        assert marked == (figure != figure.blank()), name
        assert BLUE not in svg(figure.blank(), "de-DE"), name


def test_a_segment_to_be_measured_has_its_true_length():
    figure = f.Plane(unit="cm", unit_mm=10, shapes=[f.Segment(of=[(0, 0), ("6.5", 0)])])
    assert '<path d="M0 0L650 0"' in svg(figure, "de-DE").replace("-0", "0")


@pytest.mark.parametrize(
    ("term", "pieces"),
    [("x^2 - 2", 1), ("0.01/(x - 0.333)", 2), ("sqrt(x)", 1), ("tan(x)", 3), ("9^(9^9)", 0)],
)
def test_a_graph_breaks_at_its_poles_only(term, pieces):
    figure = f.Plane(axes=f.Axes(), window=(-4, 4, -4, 4), shapes=[f.Graph(term=term)])
    assert len(list(trace(View.of(figure), figure.shapes[0]))) == pieces


def test_a_term_that_cannot_be_plotted_is_refused():
    with pytest.raises(Refusal, match="graph"):
        svg(f.Plane(window=(0, 1, 0, 1), shapes=[f.Graph(term="a*x")]), "en-US")


def _rows(task, locale):
    rows = {}
    for text in sorted(draw(task, locale).texts, key=lambda text: (text.centre.imag // 5, text.centre.real)):
        rows[text.centre.imag // 5] = rows.get(text.centre.imag // 5, "") + text.caption.runs[0].text
    return list(rows.values())


@pytest.mark.parametrize(
    ("name", "locale", "rows"),
    [
        ("quotient", "de-DE", ["1234:7=176R2", "−7", "53", "−49", "44", "−42", "2"]),
        ("quotient", "en-US", ["176R2", "71234", "−7", "53", "−49", "44", "−42", "2"]),
        ("quotient", "en-GB", ["176r2", "71125344"]),
        ("quotient", "pt-BR", ["12347", "−7176", "53", "−49", "44", "−42", "2"]),
        ("product", "de-DE", ["347·26", "694", "+2082", "9022"]),
        ("product", "en-US", ["347", "×26", "2082", "+6940", "9022"]),
        ("difference", "de-DE", ["5003", "−1278", "111", "3725"]),
        ("difference", "en-GB", ["49913", "5003", "−1278", "3725"]),
        ("sum", "pt-BR", ["111", "478,5", "+96,75", "575,25"]),
    ],
)
def test_written_arithmetic_is_set_out_as_the_country_teaches_it(name, locale, rows):
    assert _rows(GALLERY[name], locale) == rows


def test_a_missing_digit_is_neither_printed_nor_described():
    task = GALLERY["blots"].blank()
    assert _rows(task, "en-US") == ["48", "+256", "73"]
    assert "4?8 + 256" in alt_text(task, "en-US")


@pytest.mark.parametrize(
    "name", ["clock", "bar", "array", "blocks", "ruler", "euros", "cubes", "urn", "pictogram"]
)
def test_alt_text_holds_nothing_that_is_to_be_read_off(name):
    texts = {alt_text(GALLERY[name], locale) for locale in LOCALES}
    assert len(texts) == 3
    assert not any(character.isdigit() for text in texts for character in text)


def test_alt_text_gives_the_printed_labels_unless_the_author_wrote_one():
    assert (
        alt_text(GALLERY["cuboid"], "de-DE") == "Schrägbild eines Körpers. Beschriftung: 6 cm; 4 cm; 2,5 cm."
    )
    assert alt_text(f.Clock(alt="A station clock"), "de-DE") == "A station clock"
