"""Reading single fields of a request: amounts, choices and lists."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from examloom_contracts.errors import Refusal
from examloom_school.reference import DataFile, load
from examloom_school.spelling import by_spelling, fold, name_key, nearest, words

_AMOUNT = r"([0-9]{1,9}(?:[.,][0-9]{1,2})?)"
_COUNT = re.compile(rf"(-?){_AMOUNT} ?[a-z.]*")
_MINUTES = r"(?:m|mins?|minutes?|minuten|minutos?|['’])\.?"
_HOURS = r"(?:h|hrs?|hours?|std|stunden?|horas?)\.?"
_DURATION = re.compile(rf"(?:{_AMOUNT} ?(?:{_HOURS}|:) ?)?(?:{_AMOUNT}[ -]?(?:{_MINUTES})?)?")
_MOST_SUGGESTIONS = 20


class RequestRules(DataFile):
    limits: dict[str, tuple[int, int]]
    most_topics: int
    choices: dict[str, dict[str, tuple[str, ...]]]
    calculator_words: frozenset[str]
    negations: frozenset[str]


def request_rules() -> RequestRules:
    return load("requests", RequestRules)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def unknown(field: str, text: str, index: Mapping[str, str], where: str = "") -> Refusal:
    """The refusal of a name, with the nearest names or else the valid ones."""
    suggestions = nearest(text, index) or list(dict.fromkeys(index.values()))[:_MOST_SUGGESTIONS]
    noun = {"types": "question type", "validation_requirements": "check"}.get(field, field.replace("_", " "))
    message = (
        f"Examloom knows no {noun} '{text}'{where}. Choose one that it does, such as '{suggestions[0]}'."
    )
    return Refusal(f"unknown_{field}", message, suggestions, field=field)


def read_choice(field: str, text: str | None) -> str | None:
    """The valid value that the text means; None if it is blank."""
    if text is None or is_blank(text):
        return None
    index = by_spelling(request_rules().choices[field])
    if value := index.get(name_key(text)):
        return value
    raise unknown(field, text, index)


def read_list(texts: Iterable[str]) -> tuple[str, ...]:
    """Entries given one by one or joined by commas, each once."""
    pieces = (piece.strip() for text in texts for piece in re.split(r"[,;]", text))
    return tuple(dict.fromkeys(piece for piece in pieces if piece))


def read_choices(field: str, texts: Iterable[str]) -> tuple[str, ...]:
    """The valid values of a list; `all` stands for every one."""
    entries = read_list(texts)
    if any(name_key(entry) == "all" for entry in entries):
        return tuple(request_rules().choices[field]) if field == "export" else ()
    return tuple(dict.fromkeys(value for entry in entries if (value := read_choice(field, entry))))


def read_amount(field: str, typed: float | str | None, step: str = "1") -> Decimal | None:
    """A number within the field's limits, from 30, "30 min", "1,5 h" or "10,0"."""
    if is_blank(typed):
        return None
    text = fold(str(typed))
    amount = _minutes(text) if field == "duration" else None
    if amount is None and (count := _COUNT.fullmatch(text)) and (field != "duration" or count[1]):
        amount = _decimal(count[2]) * (-1 if count[1] else 1)
    lowest, highest = request_rules().limits[field]
    unit = " minutes" if field == "duration" else ""
    kind = "a whole number" if step == "1" else f"a multiple of {step}"
    if amount is None or amount % Decimal(step) or not lowest <= amount <= highest:
        closest = [lowest, highest] if amount is None else [min(max(round(amount), lowest), highest)]
        raise Refusal(
            f"invalid_{field}",
            f"'{typed}' cannot be the {field}: give {kind} from {lowest} to {highest}{unit}.",
            map(str, closest),
            field=field,
        )
    return Decimal(format(amount.normalize(), "f"))


def allows_calculator(aids: str) -> bool:
    """Whether "Taschenrechner, kein Formelblatt" or "calculators are not allowed" permits one."""
    rules = request_rules()
    for clause in re.split(r"[,;.]| but | aber | mas ", fold(aids).replace("n't", " not")):
        said = set(words(re.sub(r"(non|nicht|nao)[ -]?(program|graph|graf)\w+", "", clause)))
        if said & rules.calculator_words:
            return not said & rules.negations
    return False


def _minutes(text: str) -> Decimal | None:
    match = _DURATION.fullmatch(text)
    if match is None or not any(match.groups()):
        return None
    return 60 * _decimal(match[1] or "0") + _decimal(match[2] or "0")


def _decimal(text: str) -> Decimal:
    return Decimal(text.replace(",", "."))
