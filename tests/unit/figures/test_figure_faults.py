import random
from decimal import Decimal
from fractions import Fraction

import pytest

from examloom_contracts import figures as f
from examloom_notation.parsing import parse
from examloom_notation.tree import Gap, Words
from examloom_validator.figures import completion_faults, facts, faults, numbers
from tests.support.figures import GALLERY, TRIANGLE


def triangle(*shapes, **fields):
    return f.Plane(points=TRIANGLE, shapes=shapes, **fields)


def component(kind, value=None):
    return f.Component(kind=kind, value=value)


@pytest.mark.parametrize("name", GALLERY)
def test_a_sound_figure_and_its_blank_have_no_fault(name):
    key = GALLERY[name]
    assert faults(key) == faults(key.blank()) == []
    assert completion_faults(key.blank(), key if key != key.blank() else None) == []


@pytest.mark.parametrize(
    ("figure", "fault"),
    [
        (f.NumberLine(end=10, markers=[f.Marker(at=11)]), "off the scale"),
        (f.NumberLine(end=10, markers=[f.Marker(at="3.2", label="A")]), "cannot be read"),
        (f.NumberLine(end=1, step="1/4", markers=[f.Marker(at="1/2", label="3/4")]), "lies at 1/2"),
        (f.NumberLine(end=10, jumps=[f.Jump(start=7, end=4, label="+3")]), "jump"),
        (f.Row(figures=[f.Clock(), f.Gauge(end=10, value=12)]), "B: 12 lies off"),
        (f.NumberLine(end=20, step=2, numbered=[5, 8]), "at no tick"),
        (
            f.Table(header=["", "A", "B", "Total"], rows=[["C", "4", "16", "22"], ["Total", "", "", ""]]),
            "total 22",
        ),
        (f.Circuit(series=[f.Component(kind="lamp", label=name) for name in ("L_1", "L_3")]), "not numbered"),
        (f.Plane(shapes=[f.Cells(at=[(0, 0), (1, 0), (1, 0)])]), "shaded twice"),
        (
            f.Plane(axes=f.Axes(y_step=10), shapes=[f.Polyline(of=[(0, 0), (2, 21), (4, 30)])]),
            "21 cannot be read",
        ),
        (
            f.Plane(
                points={"A": (-2, 0)}, shapes=[f.Circle(centre=(0, 0), radius=2, arc=(0, 170), through="A")]
            ),
            "beyond",
        ),
        (triangle(f.Segment(of="AB", label="a"), f.Segment(of="BC", label="a")), "labelled a differ"),
        (triangle(f.Polygon(of="ABC"), f.Segment(of=[(1, 0), (1, 1)], dashed=True)), "ends in the open"),
        (triangle(f.Polygon(of="ABC"), f.Angle(of=[(2, 0), (1, 0), (1, 1)], right=True)), "not drawn"),
        (f.FractionModel(parts=4, shaded=5), "of only 4"),
        (f.FractionModel(parts=4, shaded=2, which=[0, 0]), "not 2"),
        (f.Counters(layout="array", count=11, columns=4), "not full"),
        (f.Money(currency="EUR", cents=[25]), "no piece"),
        (f.Ruler(length=5, end=6), "along the ruler"),
        (f.NumberWall(rows=[[9], [3, 5]]), "is not 9"),
        (f.Written.worked("+", 47, 25, gaps=[(0, 1), (1, 1)]), "many solutions"),
        (f.Written(operation="+", operands=[1, 2], result=3, flawed=True), "has none"),
        (triangle(f.Segment(of="AC", length=6)), "is 5 long"),
        (triangle(f.Segment(of="AC", length=5, unit="mm"), unit="cm"), "is 50 long"),
        (triangle(f.Segment(of="AC", label="6 cm")), "is a number"),
        (triangle(f.Angle(of="BAC", degrees=36)), "36.87"),
        (triangle(f.Angle(of="BAC", right=True)), "marked as right"),
        (triangle(f.Segment(of="AB", ticks=1), f.Segment(of="BC", ticks=1)), "marked as equal"),
        (triangle(f.Segment(of="AB", parallel=1), f.Segment(of="AC", parallel=1)), "parallel"),
        (triangle(f.Segment(of="AB", style="line", through="C")), "C does not lie"),
        (triangle(f.Circle(centre="A", radius=5, through="BC")), "B does not lie"),
        (triangle(f.Polygon(of=["A", "B", (0, 3), (5, 3)])), "crosses itself"),
        (triangle(window=(0, 3, 0, 3)), "outside its window"),
        (triangle(unit="cm", unit_mm=8), "on paper"),
        (triangle(unit_mm=50), "fit the page"),
        (triangle(f.Graph(term="a*x"), window=(0, 5, 0, 5)), "not a term in x"),
        (f.Solid(shape="cone", measures={"radius": 3, "height": 4, "slant": 6}), "slant is 5"),
        (f.CubeStack(heights=[[1, 0], [4, 4]]), "hidden"),
        (f.Table(header=["a"], rows=[["1", "2"]]), "differ in length"),
        (f.Chart(categories=["a"], values=[7], step=5), "cannot be read"),
        (f.Chart(categories=["a"], values=[7], span=(0, 5)), "off the chart"),
        (f.Chart(style="pie", categories=["a", "b"], values=[60, 50], unit="%"), "110"),
        (f.BoxPlot(end=10, boxes=[f.Box(summary=(1, 5, 4, 6, 9))]), "not in order"),
        (
            f.Tree(branches=[f.Branch(text="a", probability="30%"), f.Branch(text="b", probability="3/5")]),
            "9/10",
        ),
        (f.Circuit(voltage=6, series=[component("resistor", 3), component("ammeter", 3)]), "should show 2"),
    ],
)
def test_a_figure_that_contradicts_itself_has_that_fault(figure, fault):
    (found,) = faults(figure)
    assert fault in found


def test_labels_may_be_rounded_and_a_sketch_is_not_measured():
    assert faults(triangle(f.Angle(of="BAC", degrees=37), f.Angle(of="ACB", degrees="53.1"))) == []
    sketch = triangle(f.Segment(of="AB", length=9), f.Segment(of="AC", label="x"), to_scale=False)
    assert faults(sketch) == []
    assert "x" not in facts(sketch)


@pytest.mark.parametrize("operation", "+-*/")
def test_worked_arithmetic_is_right_and_any_changed_number_is_found(operation):
    rng = random.Random(operation)
    for _ in range(150):
        second = Decimal(rng.randint(1, 999)).scaleb(0 if operation == "/" else -rng.randint(0, 2))
        first = Decimal(rng.randint(0, 99_999)).scaleb(-rng.randint(0, 2))
        if operation == "-":
            first += second
        elif operation == "/" and first.as_tuple().exponent:
            first *= second
        key = f.Written.worked(operation, first, second)
        assert faults(key) == []
        assert faults(key.model_copy(update={"result": key.result + 1}))
        for field in ("carries", "lines"):
            for place in range(len(getattr(key, field))):
                changed = [number + (index == place) for index, number in enumerate(getattr(key, field))]
                assert faults(key.model_copy(update={field: tuple(changed)}))


def test_the_key_must_complete_the_pupils_figure():
    key = GALLERY["mirror"]
    assert "already shows" in completion_faults(key, key)[0]
    assert "nothing as added" in completion_faults(key.blank(), key.blank())[0]
    moved = key.model_copy(update={"points": key.points | {"A": (Fraction(2), Fraction(1))}})
    assert "does not start from" in completion_faults(key.blank(), moved)[0]


def test_a_diagonal_is_measured_exactly():
    assert facts(f.Plane(shapes=[f.Segment(of=[(0, 0), (1, 1)], label="d")]))["d"] == parse("sqrt(2)")


def test_table_cells_are_read_in_the_locale():
    table = f.Table(rows=[["Klasse 5a", "2,5 kg", r"$\frac{1}{2}$", "8:15", "___"]])
    cells = [facts(table, "de-DE")[f"r1c{column}"] for column in range(1, 6)]
    assert cells == [Words("Klasse 5a"), parse("2.5 kg"), parse("1/2"), parse("clock(8, 15)"), Gap()]


def test_only_printed_numbers_are_listed():
    assert sorted(numbers(GALLERY["triangle"])) == [3, 4, 90]
    assert numbers(GALLERY["clock"]) == numbers(GALLERY["bars"]) == []
    assert sorted(numbers(GALLERY["resistors"])) == [3, 4, 6, 12]


def test_lamps_light_unless_cut_off_or_bypassed():
    lamp = component("lamp")
    bypassed = f.Circuit(series=[lamp, f.Parallel(branches=[[lamp], [component("closed_switch")]])])
    assert facts(bypassed)["lamps"] == facts(GALLERY["lamps"])["lamps"] == parse("1, 0")
    assert facts(f.Circuit(series=[lamp, component("open_switch")]))["lit"] == parse("0")


def test_a_voltmeter_reads_the_drop_across_its_section():
    section = f.Parallel(branches=[[component("resistor", 2)], [component("voltmeter")]])
    assert facts(f.Circuit(voltage=9, series=[component("resistor", 4), section]))["voltmeter"] == parse(
        "3 V"
    )


def test_a_moved_corner_changes_the_area_that_a_polygon_is_meant_to_cover():
    def rectangle(top):
        return f.Plane(shapes=[f.Polygon(of=[(0, 0), (4, 0), (4, 2), (0, top)], area=8)])

    assert faults(rectangle(2)) == []
    assert "covers 10, not 8" in faults(rectangle(3))[0]


def test_a_sector_spans_the_angle_at_its_centre_or_the_rest_of_the_turn():
    def sector(*arc):
        piece = f.Circle(centre="m", radius=3, arc=arc, sector=True, through="ab")
        points = {"m": (0, 0), "a": (3, 0), "b": (0, 3)}
        return f.Plane(points=points, shapes=[piece, f.Angle(of="amb", degrees=90)])

    assert faults(sector(0, 90)) == faults(sector(90, 360)) == []
    assert "spans 91°" in faults(sector(0, 91))[0]
