"""Tree diagrams, spinners and urns."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from examloom_contracts.figures import Branch, Spinner, Tree, Urn
from examloom_document.figures.canvas import HEAVY, LINE, PALE, SHADE, THIN, WHITE, Canvas, Pen
from examloom_document.figures.captions import SMALL, local, words
from examloom_document.figures.charts import neighbouring_fill
from examloom_document.figures.geometry import RIGHT, Box, arc, heading
from examloom_document.figures.placing import around, place

_LIGHT_FILLS = (WHITE, SHADE, PALE, "#999")


def _branches(canvas: Canvas, branches: Sequence[Branch], root: complex, pitch: float, names: float) -> None:
    """A probability interrupts its branch, so there is no doubt to which one it belongs."""
    top = root.imag - pitch * sum(branch.paths for branch in branches) / 2
    for branch in branches:
        end = complex(root.real + 27, top + pitch * branch.paths / 2)
        top += pitch * branch.paths
        at = root + 0.66 * (end - root)
        caption = canvas.label(branch.probability, SMALL, added=branch.added)
        if pitch < 10:
            caption = words(local(branch.probability, canvas.locale), SMALL, added=branch.added)
        if branch.probability == "?":
            box = Box.around(at, 8, pitch * 0.56)
            canvas.polygon(box.corners, THIN)
        else:
            box = canvas.write(caption, at).grown(0.5)
        cut = box.clip(root, end) if branch.probability else None
        for stroke in ((root, cut[0]), (cut[1], end)) if cut else ((root, end),):
            canvas.line(stroke, THIN)
        canvas.write(words(branch.text), end + 1 + names / 2)
        _branches(canvas, branch.branches, end + names + 2, pitch, names)


def _names(branches: Sequence[Branch]) -> list[str]:
    return [name for branch in branches for name in (branch.text, *_names(branch.branches))]


def tree(canvas: Canvas, figure: Tree) -> None:
    paths = sum(branch.paths for branch in figure.branches)
    names = max(words(name).width for name in _names(figure.branches))
    _branches(canvas, figure.branches, 0j, 11 if paths <= 9 else 7, names)
    canvas.spot(0j)


def spinner(canvas: Canvas, figure: Spinner) -> None:
    radius, start = 17, 90.0
    weights = figure.weights or (Fraction(1),) * len(figure.sectors)
    sorts = list(dict.fromkeys(figure.sectors))
    captions = [canvas.label(name) for name in figure.sectors]
    sweeps = [float(360 * weight / sum(weights)) for weight in weights]
    inside = all(c.width < min(9, 10 * math.radians(s) - 1.5) for c, s in zip(captions, sweeps, strict=True))
    ways = []
    for name, sweep in zip(figure.sectors, sweeps, strict=True):
        fill = (
            _LIGHT_FILLS[sorts.index(name) % 4]
            if inside
            else neighbouring_fill(sorts.index(name), len(sorts))
        )
        canvas.polygon([0j, *arc(0j, radius, start, -sweep)], LINE, fill if name[:1].isalpha() else "none")
        ways.append(heading(start - sweep / 2))
        start -= sweep
    canvas.arrow(-3 * ways[0], 7.5 * ways[0], Pen(0.8))
    canvas.circle(0j, 1, LINE, WHITE)
    for caption, way in zip(captions, ways, strict=True):
        if inside:
            canvas.write(caption, 12 * way)
        else:
            place(canvas, caption, list(around(caption, way * radius, way, [1.3]))[:3], way * radius, way)


def _initials(names: Sequence[str]) -> dict[str, str]:
    """A short name itself; else its first letter, or two where another name starts alike."""
    signs: dict[str, str] = {}
    for name in names:
        initial = name[:1].upper()
        shared = sum(other[:1].upper() == initial for other in names) > 1
        choices = [initial + letter for letter in name[1:] + "123456789"] if shared else [initial]
        signs[name] = (
            name if len(name) <= 2 else next((c for c in choices if c not in signs.values()), initial)
        )
    return signs


def urn(canvas: Canvas, figure: Urn) -> None:
    signs = _initials(list(figure.balls))
    fills = {
        name: _LIGHT_FILLS[n % 4] if name[:1].isalpha() else WHITE for n, name in enumerate(figure.balls)
    }

    def ball(name: str, centre: complex) -> None:
        canvas.circle(centre, 3, LINE, fills[name])
        caption = canvas.label(signs[name], SMALL)
        canvas.write(replace(caption, size=SMALL * min(1, 4 / (caption.width or 1))), centre)

    balls = [name for name, count in figure.balls.items() for _ in range(count)]
    columns = max(3, math.ceil(math.sqrt(len(balls) * 1.5)))
    width, height = columns * 6.6 + 3, math.ceil(len(balls) / columns) * 6.6 + 5
    bottom = [*arc(3 - 3j, 3, 180, 90), *arc(width - 3 - 3j, 3, 270, 90)]
    canvas.line(
        [
            complex(-1.5, -height - 1.5),
            -height * 1j,
            *bottom,
            complex(width, -height),
            complex(width + 1.5, -height - 1.5),
        ],
        HEAVY,
    )
    for index, name in enumerate(balls):
        ball(name, complex(4.8 + index % columns * 6.6, -4.2 - index // columns * 6.6))
    # As words, so that nobody counts the legend among the balls.
    for line, name in enumerate(name for name in figure.balls if len(name) > 2):
        canvas.write(words(f"{signs[name]} = {name}"), complex(width, 2 - height + 4.6 * line), RIGHT, 5)
