"""Remembering what WeasyPrint works out again for every box: lengths, fonts, and the size of short texts.

The pages are the same without these, which a test proves byte for byte. They lean on WeasyPrint's insides,
so its major version is pinned.
"""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from weasyprint import css, draw
from weasyprint.css import properties
from weasyprint.formatting_structure import boxes
from weasyprint.layout import absolute, background, block, inline, percent, preferred
from weasyprint.layout import float as floats
from weasyprint.text import line_break

from examloom_renderer import line_ends, text_setup

_MOST_TEXTS = 3000
_LONGEST_TEXT = 120
_ROUNDING = 0.01
"""In pixels. Pango counts in 1024ths, so a text that fits more narrowly than this is left to it."""

_SIDES = ("top", "right", "bottom", "left")
_LENGTHS = (
    *(f"{edge}_{side}" for edge in ("margin", "padding") for side in _SIDES),
    *(f"{limit}{axis}" for limit in ("", "min_", "max_") for axis in ("width", "height")),
)
_USED = (*_LENGTHS, *(f"border_{side}_width" for side in _SIDES))
_SIZING = frozenset({*_USED, *(f"border_{side}_style" for side in _SIDES)})
_HANDED_DOWN = properties.INHERITED | {
    name for name in properties.INITIAL_VALUES if name.startswith("text_decoration_")
}
_NO_BACKGROUND = {"background": None} | {
    f"border_{corner}_radius": (0, 0) for corner in ("top_left", "top_right", "bottom_right", "bottom_left")
}
_PLAIN_BOXES = frozenset(
    {boxes.TextBox, boxes.LineBox, boxes.InlineBox, boxes.BlockBox, boxes.InlineBlockBox}
)
_INITIAL = {
    name: value
    for name, value in properties.INITIAL_VALUES.items()
    if name not in properties.INHERITED | properties.INITIAL_NOT_COMPUTED | {"page", "position", "float"}
    and not name.startswith("text_decoration_")
}
_texts: OrderedDict[tuple[str, str], tuple[Any, ...]] = OrderedDict()
_struts: dict[str, Any] = {}
_unsized: dict[str, Any] = {}
"""The lengths of any box whose style names none."""


class _Shaped(line_break.Layout):  # type: ignore[misc]  # WeasyPrint has no type information
    """A text that keeps its glyphs from one drawing to the next."""

    def reactivate(self, style: Any) -> None:
        if not hasattr(self, "layout"):
            super().reactivate(style)
            self.style = None

    def deactivate(self) -> None:
        pass


def _split_first_line(text: str, style: Any, context: Any, room: float | None, *more: Any, **how: Any) -> Any:
    key = text, text_setup.font(style)
    if (known := _texts.get(key)) and (room is None or known[3] + _ROUNDING <= room):
        _texts.move_to_end(key)
        return known
    measured = line_ends.split_first_line(text, style, context, room, *more, **how)
    layout, _, rest, width, *_ = measured
    fits = room is None or width <= room
    if fits and rest is None and layout.text == text and len(text) <= _LONGEST_TEXT:
        layout.__class__ = _Shaped
        _texts[key] = measured
        if len(_texts) > _MOST_TEXTS:
            _texts.popitem(last=False)
    return measured


def _strut(style: Any) -> Any:
    if (font := text_setup.font(style)) not in _struts:
        if len(_struts) > _MOST_TEXTS:
            _struts.clear()
        _struts[font] = line_break.strut(style)
    return _struts[font]


def _resolve_percentages(box: Any, containing_block: Any) -> None:
    style = box.style
    if type(box) not in _PLAIN_BOXES:
        percent.resolve_percentages(box, containing_block)
    elif used := getattr(style, "used", None):
        vars(box).update(used)
    elif _unsized and style.is_unsized:
        vars(box).update(_unsized)
    else:
        percent.resolve_percentages(box, containing_block)
        if all(style[name] == "auto" or getattr(style[name], "unit", "") == "px" for name in _LENGTHS):
            style.used = {name: getattr(box, name) for name in _USED}
            _unsized.update(style.used if style.is_unsized else {})


def _layout_backgrounds(page: Any, box: Any, images: Any, **how: Any) -> None:
    if getattr(box.style, "is_bare", False) and type(box) in _PLAIN_BOXES and not how:
        vars(box).update(_NO_BACKGROUND)
        for child in box.children:
            _layout_backgrounds(page, child, images)
        return
    _ORIGINALS[background, "layout_box_backgrounds"](page, box, images, **how)
    if type(box) in _PLAIN_BOXES and not box.remove_decoration_sides:
        box.style.is_bare = all(getattr(box, name) == value for name, value in _NO_BACKGROUND.items())


def _draw_border(stream: Any, box: Any) -> None:
    """Our stylesheets have no columns, whose rules would be drawn here too."""
    if box.border_top_width or box.border_right_width or box.border_bottom_width or box.border_left_width:
        _ORIGINALS[draw, "draw_border"](stream, box)


class _Style(css.ComputedStyle):  # type: ignore[misc]  # WeasyPrint has no type information
    """Our stylesheets name no logical property, such as `margin-inline`, so what is not named is plain."""

    def __init__(self, parent_style: Any, cascaded: dict[str, Any], *more: Any) -> None:
        super().__init__(parent_style, cascaded, *more)
        self.is_unsized = _SIZING.isdisjoint(cascaded)
        self.update(_INITIAL)
        for name in cascaded:
            self.pop(name, None)

    def __missing__(self, name: str) -> Any:
        if name in _HANDED_DOWN and name not in self.cascaded and self.parent_style is not None:
            value = self[name] = self.parent_style[name]
            return value
        return super().__missing__(name)


class _AnonymousStyle(css.AnonymousStyle):  # type: ignore[misc]  # WeasyPrint has no type information
    def __init__(self, parent_style: Any) -> None:
        # Only the parent's first: any later one is a copy for a table's wrapper, which then gets margins.
        self.is_unsized = "anonymous_style" not in vars(parent_style)
        self.update(_INITIAL)
        super().__init__(parent_style)


def _style_attributes(*arguments: Any) -> Iterator[tuple[Any, ...]]:
    """Equal attributes get the very same declarations, so that their elements can share one style."""
    first: dict[str, Any] = {}
    for specificity, element, declarations, base_url in _ORIGINALS[css, "find_style_attributes"](*arguments):
        yield specificity, element, first.setdefault(element.get("style"), declarations), base_url


def _shrink_to_fit(context: Any, box: Any, room: float) -> Any:
    """What fits on one line need not be measured word by word."""
    widest = preferred.max_content_width(context, box, outer=False)
    return widest if widest <= room else preferred.shrink_to_fit(context, box, room)


def _is_in_normal_flow(box: Any) -> bool:
    return box.style["float"] == "none" and box.style["position"] in ("static", "relative")


_can_break_text = lru_cache(maxsize=4096)(line_break.can_break_text)
_SHORTCUTS = {
    (css, "AnonymousStyle"): _AnonymousStyle,
    (css, "ComputedStyle"): _Style,
    (css, "find_style_attributes"): _style_attributes,
    (boxes.Box, "is_in_normal_flow"): _is_in_normal_flow,
    # No page of ours has a name, so no box need ask its children for one.
    (boxes.ParentBox, "page_values"): boxes.Box.page_values,
    (background, "layout_box_backgrounds"): _layout_backgrounds,
    (draw, "draw_border"): _draw_border,
    (line_break.Layout, "setup"): text_setup.setup,
    (block, "resolve_percentages"): _resolve_percentages,
    (inline, "resolve_percentages"): _resolve_percentages,
    **{(module, "shrink_to_fit"): _shrink_to_fit for module in (absolute, floats, inline)},
    (inline, "strut"): _strut,
    (inline, "can_break_text"): _can_break_text,
    (preferred, "can_break_text"): _can_break_text,
    (inline, "split_first_line"): _split_first_line,
    (preferred, "split_first_line"): _split_first_line,
}
_ORIGINALS: dict[tuple[Any, str], Any] = {place: getattr(*place) for place in _SHORTCUTS} | {
    (module, "split_first_line"): line_ends.split_first_line for module in (inline, preferred)
}


def _use(functions: dict[tuple[Any, str], Any]) -> None:
    for (module, name), function in functions.items():
        setattr(module, name, function)


def take() -> None:
    _use(_SHORTCUTS)


@contextmanager
def bare() -> Iterator[None]:
    """Without the shortcuts, for comparison."""
    _use(_ORIGINALS)
    try:
        yield
    finally:
        take()
