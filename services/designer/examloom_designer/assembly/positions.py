"""Where the right options stand, so that no pattern over the test gives them away."""

from collections.abc import Sequence
from random import Random

from examloom_contracts.items import Part, Question
from examloom_designer.forms.options import names_figures


def dealt(questions: Sequence[Question], random: Random) -> list[Question]:
    """Each position is dealt once before any comes again."""
    decks: dict[int, list[int]] = {}

    def deal(part: Part) -> Part:
        if not _is_choice(part):
            return part
        count = len(part.options)
        decks[count] = decks.get(count) or random.sample(range(count), count)
        return _with_right_at(part, decks[count].pop())

    return [each.model_copy(update={"parts": tuple(map(deal, each.parts))}) for each in questions]


def shifted(question: Question, model: Question, shift: int) -> Question:
    """For a parallel version: as evenly spread as the model's options, but never in the same place."""
    parts = []
    for part, original in zip(question.parts, model.parts, strict=True):
        if _is_choice(part) and _is_choice(original):
            count = len(part.options)
            part = _with_right_at(part, (_right(original) + 1 + shift % (count - 1)) % count)
        parts.append(part)
    return question.model_copy(update={"parts": tuple(parts)})


def _is_choice(part: Part) -> bool:
    """True and false, and the letters of figures, keep their order."""
    return part.response == "choice" and len(part.options) > 2 and not names_figures(part.options)


def _right(part: Part) -> int:
    return next(at for at, option in enumerate(part.options) if option.correct)


def _with_right_at(part: Part, position: int) -> Part:
    options = list(part.options)
    options.insert(position, options.pop(_right(part)))
    return part.model_copy(update={"options": tuple(options)})
