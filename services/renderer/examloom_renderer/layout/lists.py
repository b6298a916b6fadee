"""Lists: bullets and numbers as typed, tick boxes in columns, and entries beside the targets they match."""

import re
from dataclasses import replace
from html import escape

from examloom_document.blocks import Item, Items
from examloom_renderer.layout.frame import GUTTER, Frame, row
from examloom_renderer.layout.inline import TICK, inline, size
from examloom_renderer.layout.paragraphs import open_ended

_ENDS_IN_BOX = re.compile(r"\s*(?:(?<![_\\])(?:\\?_){3,6}|\(\s+\))$")
_TICKED = '<span class="tick ticked">×</span>'
_MOST_BESIDE = 6


def _item(item: Item, text: str, style: str = "", before: str = "") -> str:
    box = "" if item.ticked is None else _TICKED if item.ticked else TICK
    marker = escape(item.marker) or ("" if box else "–" if item.depth else "•")
    label = f'<span class="marker">{marker}</span>' if marker else ""
    style += f"margin-left:{1.5 * item.depth}em" if item.depth else ""
    opening = f'<li style="{style}">' if style else "<li>"
    return f"{opening}{before}{box}{label}{text}</li>"


def are_short_options(block: Items, frame: Frame) -> bool:
    room = frame.width - 4 * frame.look.em
    fits = all(item.ticked is not None and frame.measure(item.text) <= room for item in block.items)
    return fits and len(block.items) <= _MOST_BESIDE


def items(block: Items, frame: Frame, *, stacked: bool = False) -> str:
    ticks = all(item.ticked is not None for item in block.items)
    if ticks and all(item.marker and item.text.split()[-1:] == [item.marker[:-1]] for item in block.items):
        # "A) Figure A" says its letter twice.
        block = replace(block, items=tuple(replace(item, marker="") for item in block.items))
    lettered = all(item.marker[-2:-1].isupper() for item in block.items)
    across = (ticks or lettered) and not stacked
    columns = _columns(block, frame, 1 + 1.5 * ticks + 1.4 * lettered) if across else 1
    kinds = ["options"] * ticks + ["lettered"] * (ticks and lettered) + ["across"] * (columns > 1)
    style = f"width:{99.9 / columns:.2f}%;box-sizing:border-box;" if columns > 1 else ""
    inner = frame.narrowed(frame.width - 3 * frame.look.em)
    shown = "".join(_item(item, open_ended(item.text, inner), style) for item in block.items)
    return f'<ul class="{" ".join(kinds)}">{shown}</ul>'


def _columns(block: Items, frame: Frame, indent: float) -> int:
    if any(item.depth or "\n" in item.text for item in block.items):
        return 1
    count = len(block.items)
    widest = (max(size(item.text).width for item in block.items) + indent) * frame.look.em
    even = [
        n for n in (count, 4, 3, 2) if n <= 6 and (count % n == 0 or count % n == n - 1 > 0) and n <= count
    ]
    return next((n for n in even if widest * n <= frame.width), 1)


def is_matching(entries: Items, targets: Items) -> bool:
    return all(
        item.marker[:1].isdigit() and _ENDS_IN_BOX.search(item.text) for item in entries.items
    ) and all(item.marker[:1].isupper() and item.ticked is None for item in targets.items)


def matching_widths(entries: Items, targets: Items, frame: Frame) -> tuple[float, float]:
    left = max(frame.measure(_ENDS_IN_BOX.sub("", item.text)) for item in entries.items)
    right = max(frame.measure(item.text) for item in targets.items)
    return left + 4.5 * frame.look.em, right + 2 * frame.look.em


def matching(entries: Items, targets: Items, frame: Frame) -> str:
    texts = [_ENDS_IN_BOX.sub("", item.text) for item in entries.items]
    left, right = matching_widths(entries, targets, frame)
    usable = frame.width - GUTTER
    share = 0.5 if max(left, right) <= usable / 2 else min(max(left / (left + right), 0.25), 0.75)
    tallest = max(size(item.text).height for item in (*entries.items, *targets.items))
    single_lines = left <= usable * share and right <= usable * (1 - share)
    style = f"line-height:{max(tallest + 0.3, 2):.2f};padding-top:0;padding-bottom:0" if single_lines else ""
    box = '<span class="blank-box"></span>'
    boxes = "".join(
        _item(item, inline(text), style, box) for item, text in zip(entries.items, texts, strict=True)
    )
    choices = "".join(_item(item, inline(item.text), style) for item in targets.items)
    columns = [
        (f'<ul class="entries">{boxes}</ul>', usable * share),
        (f"<ul>{choices}</ul>", usable * (1 - share)),
    ]
    return row(columns, "matching")
