"""Long texts in pieces that a language model can take in, and whether a quotation stands in one."""

from collections.abc import Iterable

from examloom_school.spelling import words

LONGEST = 6000
_SHORTEST_QUOTE = 12


def excerpts(texts: Iterable[str]) -> list[str]:
    """Cut at a paragraph if there is one near, else at a sentence or a word."""
    pieces = []
    for text in texts:
        while len(text) > LONGEST:
            # Two halves are better than a full piece and a scrap.
            end = min(LONGEST, len(text) * 2 // 3)
            cuts = (text.rfind(mark, end // 2, end) for mark in ("\n\n", ". ", "\n", " "))
            cut = next((at + 1 for at in cuts if at > 0), end)
            pieces.append(text[:cut].strip())
            text = text[cut:]
        pieces.append(text.strip())
    return pieces


def excerpt_with(quote: str, pieces: Iterable[str]) -> str | None:
    """Every letter and digit must agree. Case, spaces and punctuation differ between copies of one text."""
    wanted = "".join(words(quote))
    if len(wanted) < _SHORTEST_QUOTE:
        return None
    return next((piece for piece in pieces if wanted in "".join(words(piece))), None)
