"""What the readers pass on: blocks of a document's outline, then the statements found in them."""

from dataclasses import dataclass
from typing import Literal

from examloom_contracts.base import Language, Model
from examloom_fetcher.readers.markers import Kind

Strategy = Literal["api", "scrape", "pdf", "ai"]


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "item", "text", "cell"]
    text: str
    rank: float = 0
    """Of a heading: the smaller, the higher it stands."""
    indent: float = 0
    marker: Kind | None = None
    label: str = ""
    """The number or code of an item or a heading."""
    column: str = ""
    """The head of the table column that it stands in."""
    location: str = ""


class Statement(Model):
    """One objective, in the source's words."""

    text: str
    code: str = ""
    section: str = ""
    """The number of the section that holds it."""
    headings: tuple[str, ...] = ()
    """Outermost first; the last one names its topic."""
    grades: tuple[int, ...] = ()
    """As the source's country counts. Empty where the source does not say."""
    subjects: tuple[str, ...] = ()
    """Subject codes, in a source for several subjects."""
    location: str = ""
    hours: int | None = None
    content: tuple[str, ...] = ()
    """The subject matter that the source lists beside the objectives of this section."""


class Reading(Model):
    statements: tuple[Statement, ...]
    method: str
    """The reader that found them."""
    title: str = ""
    version: str = ""
    credit: str = ""
    language: Language | None = None
    warnings: tuple[str, ...] = ()
    doubtful: bool = False
    """The statements were recognised by weak signs, so that a person should look them over."""
