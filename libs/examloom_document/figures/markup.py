"""Writes a canvas as SVG: paths and plain text only, which every viewer draws alike."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from examloom_document.figures.canvas import BLACK, BLUE, Canvas, Disc, Path, Pen, Text
from examloom_document.figures.captions import SCRIPT, STACKED, Caption, words

MOST_WIDTH, MOST_HEIGHT = 170, 220
# Coordinates are tenths of a millimetre: text engines space letters badly at a font size of 3.
_ZOOM = 10
_MARGIN = 0.8
_QUARTER = (1 + 0.5523j, 0.5523 + 1j, 1j)


def _number(millimetres: float) -> str:
    return f"{millimetres * _ZOOM:.1f}".removesuffix(".0")


def _pair(point: complex) -> str:
    return f"{_number(point.real)} {_number(point.imag)}"


def _paint(pen: Pen, fill: str) -> str:
    paint = f'fill="{fill}"'
    if pen.width:
        paint += f' stroke="{pen.colour}" stroke-width="{_number(pen.width)}"'
    if pen.dashes:
        paint += f' stroke-dasharray="{" ".join(map(_number, pen.dashes))}" stroke-linecap="butt"'
    return paint


def _outline(mark: Path | Disc) -> str:
    if isinstance(mark, Path):
        return "M" + "L".join(map(_pair, mark.corners)) + "Z" * mark.closed
    # Bézier quarters, because WeasyPrint's own circles and arcs bulge visibly.
    spokes = (mark.radius * 1j**quarter for quarter in range(4))
    curves = (" ".join(_pair(mark.centre + spoke * way) for way in _QUARTER) for spoke in spokes)
    return f"M{_pair(mark.centre + mark.radius)}C{'C'.join(curves)}Z"


def _marks(canvas: Canvas) -> Iterator[str]:
    # A renderer's time goes by elements, so neighbours are joined, unless their fills may overlap.
    for (pen, fill), marks in groupby(canvas.marks, lambda mark: (mark.pen, mark.fill)):
        outlines = [_outline(mark) for mark in marks]
        for outline in ["".join(outlines)] if fill == "none" else outlines:
            yield f'<path d="{outline}" {_paint(pen, fill)}/>'


def _line(text: str, at: complex, size: float, align: float, caption: Caption) -> str:
    anchor = "start" if align < 0 else "end" if align > 0 else "middle"
    style = f' fill="{BLUE}"' * caption.added + ' font-weight="bold"' * (caption.added or caption.bold)
    position = f'x="{_number(at.real)}" y="{_number(at.imag + 0.36 * size)}"'
    return f'<text {position} font-size="{_number(size)}" text-anchor="{anchor}"{style}>{escape(text)}</text>'


def _text(text: Text) -> Iterator[str]:
    caption, size = text.caption, text.caption.size
    if text.backed:
        yield f'<path d="M{"L".join(map(_pair, text.box.grown(0.15).corners))}Z" fill="#fff"/>'
    left = text.centre - caption.width / 2
    for index, run in enumerate(caption.runs):
        width = run.width * caption.em
        middle = left + width / 2
        if run.role == "fraction":
            yield _line(run.text, middle - 0.56j * size, size * STACKED, 0, caption)
            yield _line(run.below, middle + 0.56j * size, size * STACKED, 0, caption)
            bar = _paint(Pen(0.22, BLUE if caption.added else BLACK), "none")
            yield f'<path d="M{_pair(left + 0.4)}L{_pair(left + width - 0.4)}" {bar}/>'
        elif run.role == "plain":
            # Each run leans on its neighbour, so that a narrower font opens no gap between them.
            align = text.align if len(caption.runs) == 1 else 1 if index + 1 < len(caption.runs) else -1
            space = words(" ", size).width * (
                run.text.endswith(" ") if align > 0 else run.text.startswith(" ")
            )
            yield _line(run.text.strip(), middle + align * (width / 2 - space), size, align, caption)
        else:
            shift = 0.27j if run.role == "subscript" else -0.33j
            yield _line(run.text, left + shift * size, size * SCRIPT, -1, caption)
        left += width


def markup(canvas: Canvas, description: str) -> str:
    box = canvas.bounds().grown(_MARGIN)
    width, height = box.right - box.left, box.bottom - box.top
    shrink = 1 if canvas.true_size else min(1, MOST_WIDTH / width, MOST_HEIGHT / height)
    view = f"{_pair(box.corners[0])} {_pair(complex(width, height))}"
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg"'
        f' width="{width * shrink:.2f}mm" height="{height * shrink:.2f}mm"'
        f' viewBox="{view}" role="img" font-family="Fira Sans, DejaVu Sans, sans-serif"'
        ' stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(words(description).runs[0].text)}</title>",
        f'<path d="M{"L".join(map(_pair, box.corners))}Z" fill="#fff"/>',
        *_marks(canvas),
        *(line for text in canvas.texts for line in _text(text)),
        "</svg>\n",
    ]
    return "\n".join(lines)
