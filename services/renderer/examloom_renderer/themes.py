"""The four looks of a sheet. Their values are in styles/themes.yaml."""

from dataclasses import asdict, dataclass, replace
from functools import cache
from importlib.resources import files
from string import Template

import yaml

from examloom_notation.typeset import html

TEXT_WIDTH = 175.0
"""In mm, on either paper: 35 squares."""
PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
_MM_PER_PT = 25.4 / 72


@dataclass(frozen=True)
class Look:
    name: str
    size: float
    young_size: float
    key_size: float
    leading: float
    ink: str
    quiet: str
    accent: str
    tint: str
    ruling: str
    line_pitch: float
    young_line_pitch: float
    squares_per_line: float
    margin: float

    @property
    def em(self) -> float:
        """In mm, with the theme's extra spacing."""
        return self.size * _MM_PER_PT * (1.1 if self.name == "accessible" else 1)


@cache
def style(name: str) -> str:
    return files(__package__).joinpath("styles", name).read_text(encoding="utf-8")


@cache
def themes() -> dict[str, Look]:
    values = yaml.load(style("themes.yaml"), Loader=yaml.CSafeLoader)
    return {name: Look(name, **values["default"] | own) for name, own in values.items()}


def look(theme: str, *, young: bool, key: bool) -> Look:
    base = themes()[theme]
    if key:
        return replace(base, size=base.key_size)
    return replace(base, size=base.young_size, line_pitch=base.young_line_pitch) if young else base


def stylesheet(look: Look) -> str:
    own = "" if look.name == "default" else style(f"{look.name}.css")
    derived = {
        "fill": round(look.line_pitch - 1.2 * look.em - 0.5, 2),
        "heading_leading": round(look.leading / 0.9, 2),
        "worth_leading": round(look.leading / 0.8, 2),
    }
    return html.stylesheet() + Template(style("sheet.css") + own).substitute(asdict(look) | derived)
