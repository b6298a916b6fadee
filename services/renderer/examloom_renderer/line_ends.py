"""WeasyPrint breaks a line after its first word if all of a text fits but its last space."""

from typing import Any

from weasyprint.text import line_break


def split_first_line(text: str, style: Any, context: Any, room: float | None, *more: Any, **how: Any) -> Any:
    measured = line_break.split_first_line(text, style, context, room, *more, **how)
    _, length, rest, *_ = measured
    words = text.rstrip(" ")
    after_first_word = rest is not None and b" " not in text.encode()[:length].strip()
    if room is not None and after_first_word and words != text and words:
        _, _, rest, width, *_ = line_break.split_first_line(words, style, context, room, *more, **how)
        if rest is None and width <= room:
            return line_break.split_first_line(text, style, context, None, *more, **how)
    return measured
