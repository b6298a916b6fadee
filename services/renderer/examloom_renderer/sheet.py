"""A Markdown file, read for printing: its blocks, and the language, paper and look that it asks for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from examloom_contracts.errors import Refusal
from examloom_document.blocks import Block, Comment, Heading, Rule
from examloom_document.scanning import scan
from examloom_document.source import decode, split_front_matter
from examloom_document.wording import Wording, wording
from examloom_renderer.themes import PAPERS, Look, look, themes

MAX_BLOCKS = 6000
_LOCALES = {"de": "de-DE", "en": "en-US", "pt": "pt-BR"}
_LANGUAGE_NAMES = {"ge": "de", "al": "de", "in": "en", "po": "pt"}
_COMMON_WORDS = {
    "de": r"aufgabe|punkte|teil|und|die|der|klasse|datum|lösung",
    "en": r"question|points|marks|the|and|class|date|answer",
    "pt": r"questão|pontos|uma|que|não|turma|nome|resposta",
}
_BRITISH = {"uk", "united kingdom", "england", "gb", "great britain"}
_KEY_TITLE = re.compile(
    r"\b(?:(?:muster)?lösung(?:en|sblatt)|erwartungshorizont|answer key|gabarito)\b", re.I
)
_YOUNG_UP_TO_GRADE = 4


@dataclass(frozen=True)
class Sheet:
    blocks: tuple[Block, ...]
    title: str
    """As Markdown."""
    locale: str
    paper: str
    look: Look
    is_key: bool
    is_ours: bool
    """Written by Examloom, though it may have been edited since."""
    version: str
    warnings: tuple[str, ...]

    @property
    def say(self) -> Wording:
        return wording(self.locale)


def read_sheet(data: bytes, name: str, theme: str | None = None) -> Sheet:
    source = split_front_matter(decode(data, name))
    header = _texts(source.front_matter)
    blocks = scan(source.body, source.first_line)
    if all(isinstance(block, Comment | Rule) for block in blocks):
        raise Refusal(
            "empty_document", f"{name} holds nothing to print. Write the test below its front matter."
        )
    if len(blocks) > MAX_BLOCKS:
        raise Refusal("document_too_long", f"{name} has more than {MAX_BLOCKS} paragraphs. Split it.")
    heading = next((block.text for block in blocks if isinstance(block, Heading) and block.level == 1), None)
    title = heading or header.get("title") or name.rsplit(".", 1)[0]
    if heading is None and "title" in header:
        blocks.insert(0, Heading(1, title))
    is_ours = "format_version" in header
    is_key = header.get("is_answer_key", "").lower() in ("true", "yes")
    is_key = is_key or (not is_ours and bool(_KEY_TITLE.search(title)))
    locale = _locale(header, source.body)
    warnings: list[str] = []
    theme = theme or _choice(header, "theme", list(themes()), "default", warnings)
    country = header.get("country", "").lower()
    in_usa = country in ("usa", "us", "united states") or (not country and locale == "en-US")
    paper = _choice(header, "paper", list(PAPERS), "Letter" if in_usa else "A4", warnings)
    grade = re.search(r"\d{1,2}", header.get("grade_level") or header.get("grade") or "")
    young = grade is not None and int(grade[0]) <= _YOUNG_UP_TO_GRADE
    return Sheet(
        tuple(blocks),
        title,
        locale,
        paper,
        look(theme, young=young, key=is_key),
        is_key,
        is_ours,
        header.get("version_label", "")[:3],
        tuple(warnings),
    )


def _texts(front_matter: Mapping[str, Any]) -> dict[str, str]:
    simple = {name: value for name, value in front_matter.items() if isinstance(value, str | int | float)}
    return {name: text for name, value in simple.items() if (text := " ".join(str(value).split()))}


def _choice(header: dict[str, str], field: str, valid: list[str], usual: str, warnings: list[str]) -> str:
    typed = header.get(field, usual)
    chosen = next((name for name in valid if name.lower() == typed.lower().replace("our", "or")), None)
    if chosen is None:
        warnings.append(
            f"The {field} '{typed[:40]}' is unknown, so {usual} was used. Choose {', '.join(valid)}."
        )
    return chosen or usual


def _locale(header: dict[str, str], body: str) -> str:
    stated = (header.get("locale") or header.get("language") or header.get("lang") or "").lower()
    language = _LANGUAGE_NAMES.get(stated[:2], stated[:2])
    if language not in _LOCALES:
        sample = body[:20_000].lower()
        counts = {code: len(re.findall(rf"\b(?:{words})\b", sample)) for code, words in _COMMON_WORDS.items()}
        # An English test in a German school has more English words, but German headings.
        headings = " ".join(re.findall(r"^#.*", sample, re.M))
        for code, words in _COMMON_WORDS.items():
            counts[code] += 20 * len(re.findall(rf"\b(?:{words})\b", headings))
        language = max(("en", "de", "pt"), key=counts.__getitem__)
    british = stated.endswith("gb") or header.get("country", "").lower() in _BRITISH
    return "en-GB" if language == "en" and british else _LOCALES[language]
