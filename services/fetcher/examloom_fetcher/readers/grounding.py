"""Keeps only statements that stand in the source."""

from examloom_fetcher.readers.reading import Reading
from examloom_fetcher.readers.wording import skeleton

_PIECE = 8
# A page break or the letters of sub-items may interrupt a statement, so not every piece can be found.
_ENOUGH = 0.6


def grounded(reading: Reading, source_text: str) -> Reading:
    letters = skeleton(source_text)
    known = {letters[at : at + _PIECE] for at in range(len(letters))}

    def stands(text: str) -> bool:
        own = skeleton(text)
        pieces = [own[at : at + _PIECE] for at in range(len(own) - _PIECE + 1)]
        return sum(piece in known for piece in pieces) >= _ENOUGH * len(pieces) if pieces else own in letters

    kept = tuple(statement for statement in reading.statements if stands(statement.text))
    lost = len(reading.statements) - len(kept)
    if not lost:
        return reading
    warning = f"{lost} passages were left out, as their wording could not be confirmed in the source."
    return reading.model_copy(
        update={"statements": kept, "warnings": (*reading.warnings, warning), "doubtful": True}
    )
