"""The column that blocks are set in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from examloom_document.wording import Wording
from examloom_renderer.layout.inline import inline, size
from examloom_renderer.layout.pictures import Pictures
from examloom_renderer.sheet import Sheet
from examloom_renderer.themes import TEXT_WIDTH, Look

GUTTER = 5.0
_SURELY = 0.88
"""Of a line: the rest allows for bold type."""


@dataclass(frozen=True)
class Frame:
    sheet: Sheet
    pictures: Pictures
    room: float = 1.0
    """Scales all answer space, so that a sheet fits its pages."""
    roomy_sections: int = 0
    """So many sections at the start keep their full room."""
    width: float = TEXT_WIDTH
    """In mm."""

    @property
    def look(self) -> Look:
        return self.sheet.look

    @property
    def say(self) -> Wording:
        return self.sheet.say

    def narrowed(self, width: float) -> "Frame":
        return replace(self, width=width)

    def column_width(self, columns: int) -> float:
        return (self.width - GUTTER * (columns - 1)) / columns

    def measure(self, text: str) -> float:
        """The width of Markdown on one line, in mm."""
        return size(text).width * self.look.em

    def inline(self, text: str, indent: float = 0) -> str:
        """Markdown as HTML for a line of its own, less `indent` in em."""
        fits = self.measure(text) <= _SURELY * (self.width - indent * self.look.em)
        return inline(text, fits and self.sheet.is_ours and self.look.name != "accessible")


def row(columns: Sequence[tuple[str, float]], kind: str = "") -> str:
    """HTML side by side, each with its width in mm."""
    cells = "".join(
        f'<div class="column" style="width:{width:.1f}mm">{html}</div>' for html, width in columns
    )
    return f'<div class="row {kind}">{cells}</div>'
