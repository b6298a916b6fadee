"""Figures in Markdown: a table as a table, any other as a link to an SVG file named after its content."""

import hashlib
from collections.abc import Iterator
from functools import lru_cache

from examloom_contracts.base import Locale
from examloom_contracts.draft import Draft
from examloom_contracts.figures import Figure, Table
from examloom_document import markup
from examloom_document.figures import alt_text, svg
from examloom_document.writing.elements import table


def asset_path(data: bytes, extension: str) -> str:
    return f"figures/{hashlib.sha256(data).hexdigest()[:16]}.{extension}"


def _drawn(figure: Figure, locale: Locale) -> bytes:
    # By its JSON, as not every figure can be hashed. The sheet, the key and the files each ask for it.
    return _drawn_once(type(figure), figure.model_dump_json(), locale)


@lru_cache(maxsize=128)
def _drawn_once(kind: type[Figure], data: str, locale: Locale) -> bytes:
    return svg(kind.model_validate_json(data), locale).encode()


def figure_path(figure: Figure, locale: Locale) -> str:
    return asset_path(_drawn(figure, locale), "svg")


def figure_files(draft: Draft) -> dict[str, bytes]:
    """The SVG files of the sheet and the key, by the path that their Markdown uses."""
    locale = draft.brief.locale
    drawn = [figure for figure in _figures(draft) if figure and not isinstance(figure, Table)]
    return {figure_path(figure, locale): _drawn(figure, locale) for figure in drawn}


def _figures(draft: Draft) -> Iterator[Figure | None]:
    for question in draft.questions:
        yield question.figure
        for part in question.parts:
            yield from (part.figure, part.answer_figure)


def picture(alt: str, path: str) -> str:
    return "![" + markup.literal(alt).replace("[", "\\[").replace("]", "\\]") + f"]({path})"


def figure_markdown(figure: Figure | None, locale: Locale, gap: int = 6) -> str:
    if figure is None:
        return ""
    if not isinstance(figure, Table):
        return picture(alt_text(figure, locale), figure_path(figure, locale))
    rows = [
        [
            f"**{markup.line(cell)}**" if (r, c) in figure.added else markup.line(cell, gap)
            for c, cell in enumerate(row)
        ]
        for r, row in enumerate(figure.rows)
    ]
    header = [markup.line(cell) for cell in figure.header] or [""] * max(map(len, rows), default=1)
    return table(header, rows, "c")
