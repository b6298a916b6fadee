"""What Moodle's two formats, XML and GIFT, have in common."""

from collections.abc import Callable
from fractions import Fraction
from html import escape

from examloom_contracts.draft import Draft
from examloom_contracts.items import Option, Question
from examloom_document.writing.front_matter import title_of, wording_of
from examloom_formatter.exports.boxes import SIGNS, Box, figures
from examloom_formatter.exports.maths.tex import tex
from examloom_formatter.exports.raster import Raster
from examloom_formatter.exports.tasks import Task
from examloom_formatter.exports.xhtml import Writer
from examloom_notation.typeset.plain import plain_text

_TRUE = frozenset({"true", "wahr", "richtig", "verdadeiro", "verdadeira", "certo"})
_FALSE = frozenset({"false", "falsch", "falso", "falsa", "errado"})
_LONGEST_NAME = 200


def moodle_writer(draft: Draft, address: Callable[[Raster], str]) -> Writer:
    return Writer(draft.brief.locale, wording_of(draft), tex, address, ' class="table table-bordered w-auto"')


def category(draft: Draft) -> str:
    name = " ".join(f"{title_of(draft)[:_LONGEST_NAME]} {draft.version_label}".split())
    # A single slash would start a subcategory.
    return "$course$/top/" + escape(name, quote=False).replace("/", "//")


def name_of(question: Question, label: str) -> str:
    """Moodle lists questions by name, so the name starts with a padded number."""
    title = " ".join(plain_text(question.title).split())[:_LONGEST_NAME]
    return escape(f"{question.number:02}{label} {title}".strip(), quote=False)


def menu_entry(text: str) -> str:
    """A drop-down menu shows no formulas."""
    return escape(" ".join(plain_text(text).split()), quote=False)


def weighted(task: Task) -> list[tuple[Option, str]]:
    """Each option with its percentage. Ticking all of them earns nothing."""
    options = task.part.options
    right = sum(option.correct for option in options)
    penalty = Fraction(-100, max(len(options) - right, 1)) if task.kind == "select" else Fraction(0)
    return [(o, figures(Fraction(100, right) if o.correct else penalty, 5)) for o in options]


def true_and_false(task: Task) -> tuple[Option, Option] | None:
    options = task.part.options
    found = [option for words in (_TRUE, _FALSE) for option in options if option.text.lower() in words]
    return (found[0], found[1]) if task.kind == "choice" and len(found) == len(options) == 2 else None


def sign_options(box: Box) -> tuple[Option, ...]:
    why = {wrong.spellings[0]: text for wrong, text in box.mistakes}
    return tuple(Option(text=s, correct=s == box.spellings[0], explanation=why.get(s, "")) for s in SIGNS)


def typed_answers(box: Box) -> list[tuple[str, bool, str]]:
    """What is typed, whether it is right, and the feedback."""
    judged = [(each, True, "") for each in box.accepted] + [(each, False, why) for each, why in box.mistakes]
    answers: dict[str, tuple[str, bool, str]] = {}
    for each, right, why in judged:
        for text in [figures(each.value)] if box.is_numerical and each.value is not None else each.spellings:
            answers.setdefault(text, (text, right, why))
    return list(answers.values())
