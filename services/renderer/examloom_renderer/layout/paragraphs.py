"""Paragraphs, and what a paragraph may be instead: fields to fill in, an answer line, small print."""

import re
from collections.abc import Sequence

from examloom_document.labels import labelled_values, split_label
from examloom_document.markup import GAP
from examloom_renderer.layout.frame import GUTTER, Frame
from examloom_renderer.layout.inline import GAP_EM, inline

Pairs = Sequence[tuple[str, str]]
_OPEN_END = re.compile(r"(?<![_\\])(?:(?:\\?_){25,}|\\hrulefill|\\dotfill)$")
_NOTES = frozenset(
    {"topic", "difficulty", "estimated_time", "verification", "success", "test_id", "objective"}
)
_WRAPPED = re.compile(r"(?<=[^\n]{60}[^\n.:?!_*\\])\n(?![*→\\_]|\W?\w{1,2}[.)] )")
_BOLD_LABEL = re.compile(r"\*\*([^\W_]+(?: [^\W_]+)*:)\*\*")
_SHORTEST_LINE = 30
_LONGEST_NOTE = 400


def is_field(value: str) -> bool:
    """A gap, perhaps with the start of its answer, as in `6___`."""
    return bool(re.fullmatch(rf"\w{{0,3}} ?{GAP.pattern}", value))


def is_notes(text: str, frame: Frame) -> bool:
    pairs = labelled_values(text)
    if any(GAP.search(value) or len(value) > _LONGEST_NOTE for _, value in pairs):
        return False
    roles = [frame.say.role(label) for label, _ in pairs]
    return (
        bool(_NOTES.intersection(roles))
        and "\n" not in "".join(value for _, value in pairs)
        and (len(pairs) > 1 or frame.sheet.is_ours)
    )


def rewrapped(text: str) -> str:
    """Typed line breaks stay, but not those with which an editor wrapped a long sentence."""
    return _WRAPPED.sub(" ", text)


def open_ended(text: str, frame: Frame) -> str:
    """Inline HTML in which a long gap at the end of a line is cut to the room that is left."""
    lines = []
    for line in rewrapped(text).split("\n"):
        if found := _OPEN_END.search(line):
            left = frame.width - frame.measure(line[: found.start()]) - 2
            width = left if left >= _SHORTEST_LINE else frame.width - 2
            line = line[: found.start()] + "_" * int(width / frame.look.em / GAP_EM)
        lines.append(line)
    return inline("\n".join(lines))


def paragraph(text: str, frame: Frame) -> str:
    pairs = labelled_values(text)
    if len(pairs) > 1 and all(is_field(value) for _, value in pairs):
        return fields(pairs, frame)
    if is_notes(text, frame):
        # The heading of a practice question has named its difficulty already.
        repeats = frame.sheet.is_ours and not frame.sheet.is_key
        return notes([pair for pair in pairs if not (repeats and frame.say.role(pair[0]) == "difficulty")])
    label, value = split_label(text)
    answer = not frame.sheet.is_key and frame.say.role(label) in ("answer", "order")
    if answer:
        text = f"{label}: {value}"
    *before, last = text.split("\n")
    if (found := _OPEN_END.search(last)) and frame.measure(last[: found.start()]) < frame.width * 0.6:
        caption = inline(last[: found.start()])
        lead = paragraph("\n".join(before), frame) if before else ""
        kind = "fill answer-line" if answer else "fill"
        return f'{lead}<p class="{kind}"><span class="caption">{caption or "&nbsp;"}</span></p>'
    if found := _BOLD_LABEL.fullmatch(text):
        return f'<p class="leads bold">{found[1]}</p>'
    kind = "answer" if answer else "leads" if text.rstrip("*").endswith(":") else ""
    return f'<p class="{kind}">{open_ended(text, frame)}</p>' if kind else f"<p>{open_ended(text, frame)}</p>"


def notes(pairs: Pairs) -> str:
    text = " &nbsp;·&nbsp; ".join(f"{label}: {value}" for label, value in pairs)
    return f'<p class="notes">{inline(text)}</p>'


def fields(pairs: Pairs, frame: Frame) -> str:
    """On one line, sharing its width as their typed gaps do; on several if there is too little room."""
    captions = [f"{label}: {GAP.sub('', value)}".strip() for label, value in pairs]
    gaps = [value.count("_") for _, value in pairs]
    free = frame.width - GUTTER * (len(pairs) - 1) - sum(map(frame.measure, captions))
    if free < 9 * frame.look.em * len(pairs) * 0.8 and len(pairs) > 1:
        half = len(pairs) // 2
        return fields(pairs[:half], frame) + fields(pairs[half:], frame)
    widths = [
        frame.measure(caption) + free * gap / sum(gaps) for caption, gap in zip(captions, gaps, strict=True)
    ]
    shown = "".join(
        f'<span class="field" style="width:{width - 0.05:.2f}mm">'
        f'<span class="caption">{inline(caption)}</span></span>'
        for caption, width in zip(captions, widths, strict=True)
    )
    return f'<p class="fields">{shown}</p>'
