"""Circuit diagrams: the source on the left, the components along the top, parallel branches beneath."""

from collections.abc import Sequence

from examloom_contracts.figures import Circuit, Component, Parallel
from examloom_document.figures.canvas import LINE, Canvas, Pen
from examloom_document.figures.captions import Caption, measure, words
from examloom_document.figures.geometry import DOWN, LEFT, UP

_BRANCH = 14
_LETTERS = {"ammeter": "A", "voltmeter": "V", "motor": "M"}


def _label(component: Component, canvas: Canvas) -> Caption:
    return canvas.label(measure(component.label, component.value, component.unit))


def _symbol(canvas: Canvas, kind: str, centre: complex) -> float:
    """Returns how far it reaches along the wire on either side."""
    if kind == "resistor":
        if canvas.locale in ("en-US", "pt-BR"):
            teeth = [centre + complex(-3.75 + 1.5 * n, 1.6 * (-1) ** (n + 1)) for n in range(6)]
            canvas.line([centre - 4.5, *teeth, centre + 4.5])
        else:
            canvas.rectangle(centre - 4.5 - 1.8j, 9 + 3.6j)
        return 4.5
    if kind.endswith("switch"):
        canvas.line([centre - 3, centre + (2.5 - 3.2j if kind == "open_switch" else 3.9 - 0.95j)], Pen(0.5))
        canvas.spot(centre - 3)
        canvas.spot(centre + 3)
        return 3
    canvas.circle(centre, 3)
    if kind == "lamp":
        canvas.cross(centre, 2.1)
    else:
        canvas.write(words(_LETTERS[kind]), centre)
    return 3


def _room(canvas: Canvas, components: Sequence[Component]) -> list[float]:
    return [max(16, _label(component, canvas).width + 5) for component in components]


def _wire(canvas: Canvas, components: Sequence[Component], start: complex, width: float) -> None:
    rooms = _room(canvas, components)
    left, loose = start + (width - sum(rooms)) / 2, start
    for component, room in zip(components, rooms, strict=True):
        centre = left + room / 2
        reach = _symbol(canvas, component.kind, centre)
        canvas.line([loose, centre - reach])
        canvas.write(_label(component, canvas), centre, UP, 3.9)
        left, loose = left + room, centre + reach
    canvas.line([loose, start + width])


def circuit(canvas: Canvas, figure: Circuit) -> None:
    at, depth = 5 + 0j, 20
    canvas.line([0j, at])
    for part in figure.series:
        branches = part.branches if isinstance(part, Parallel) else ((part,),)
        width = max(16, *(sum(_room(canvas, branch)) for branch in branches))
        for row, branch in enumerate(branches):
            _wire(canvas, branch, at + row * _BRANCH * DOWN, width)
        for side in (at, at + width) if len(branches) > 1 else ():
            canvas.line([side, side + (len(branches) - 1) * _BRANCH * DOWN])
            for row in range(len(branches) - 1):
                canvas.spot(side + row * _BRANCH * DOWN)
        canvas.line([at + width, at + width + 4])
        at, depth = at + width + 4, max(depth, (len(branches) - 1) * _BRANCH + 8)
    source = depth / 2 * DOWN
    canvas.line([at, at + depth * DOWN, depth * DOWN, source + 0.9j])
    canvas.line([0j, source - 0.9j])
    canvas.line([source - 3.5 - 0.9j, source + 3.5 - 0.9j], LINE)
    canvas.line([source - 1.6 + 0.9j, source + 1.6 + 0.9j], Pen(0.8))
    canvas.write(words("+", 2.8), source + 2.6 - 3j)
    canvas.write(canvas.label(measure(figure.label, figure.voltage, "V")), source, LEFT, 4.8)
