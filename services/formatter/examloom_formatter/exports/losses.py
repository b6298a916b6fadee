"""What a format cannot hold, gathered into one warning."""

from examloom_contracts.items import Part, Question

BY_HAND = "you mark by hand"
DRAWING = "drawings are handed in as files or on paper"
RESULT_ONLY = "only the result is scored, not the working"
TRUE_SIZE = "figures to be measured are not true to size on a screen"
BONUS = "bonus points count as ordinary points"
ALTERNATIVES = "some alternative answers are only named in the feedback"
FRACTIONS = "a typed fraction is right only in the forms that are listed with it"
ORDER_AS_MATCHING = "ordering becomes matching with ranks"
_NAMED = 8


class Losses:
    def __init__(self, format_name: str) -> None:
        self._format = format_name
        self._places: dict[str, dict[str, None]] = {}

    def note(self, loss: str, question: Question | None = None, part: Part | None = None) -> None:
        places = self._places.setdefault(loss, {})
        if question:
            places[f"{question.number}{part.label if part else ''}"] = None

    def warnings(self) -> list[str]:
        notes = [loss + _listed(list(places)) for loss, places in self._places.items()]
        return [f"{self._format}: {'; '.join(notes)}."] if notes else []


def _listed(places: list[str]) -> str:
    more = f" and {len(places) - _NAMED} more" if places[_NAMED:] else ""
    return f" (question{'s' * (len(places) > 1)} {', '.join(places[:_NAMED])}{more})" if places else ""
