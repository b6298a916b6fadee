"""The grades that a heading, a level or a code stands for."""

import re
from functools import cache
from importlib.resources import files

import yaml

Grades = tuple[int, ...]

_CARDINALS = "one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBERS = {word: n for words in (_CARDINALS, _ORDINALS) for n, word in enumerate(words.split(), 1)} | {
    "k": 0,
    "kg": 0,
}
_ONE = rf"(?:\d{{1,2}}|{'|'.join(_NUMBERS)})"
_TO = r"\s*(?:[-–—/,&]|to|through|and|bis|und|ao?|e)\s*"
_NAMES = r"grades?|years?|klassen?(?:stufen?)?|(?:doppel|schul)?jahrg[aä]ng(?:e|sstufen?|s)?|jgst?\."
_NAMED_FIRST = re.compile(rf"\b(?:{_NAMES}):?\s*({_ONE}\b(?:{_TO}{_ONE}\b)*)(?![.,]\d)")
_NUMBER_FIRST = re.compile(
    rf"\b((?:{_ONE}(?:st|nd|rd|th|[.º°])?{_TO})*{_ONE})(?:(?:st|nd|rd|th)?[ -]grades?|\. ?(?:klasse|schuljahr"
    r"|jahrgangsstufe)|[º°] anos?)\b"
)
_LEVELS = re.compile(r"\bNiveaustufen? ([A-H](?:(?:, | bis | ?[-–/] ?| und )[A-H])*)\b")


@cache
def _tables() -> dict[str, dict[str, list[int]]]:
    text = files("examloom_fetcher").joinpath("data/stages.yaml").read_text(encoding="utf-8")
    tables: dict[str, dict[str, list[int]]] = yaml.load(text, Loader=yaml.CSafeLoader)
    return tables


def _span(*numbers: int) -> Grades:
    return tuple(range(min(numbers), max(numbers) + 1)) if numbers and max(numbers) <= 13 else ()


def _numbers(text: str) -> list[int]:
    found = re.findall(rf"\d+|\b(?:{'|'.join(_NUMBERS)})\b", text.lower())
    return [int(word) if word.isdecimal() else _NUMBERS[word] for word in found]


def of_heading(heading: str) -> Grades:
    if levels := _LEVELS.search(heading):
        return of_levels(levels[1])
    text = heading[:200].lower()
    if found := _NAMED_FIRST.search(text) or _NUMBER_FIRST.search(text):
        numbers = _numbers(found[1])
        # Standards "am Ende der Jahrgangsstufe 6" are worked towards over two years.
        if len(numbers) == 1 and "ende " in text and numbers[0] in (2, 4, 6, 8, 10):
            numbers.append(numbers[0] - 1)
        return _span(*numbers)
    stages = _tables()["stages"].items()
    return next((_span(*ends) for name, ends in stages if re.search(rf"\b(?:{name})\b", text)), ())


def of_levels(letters: str) -> Grades:
    """Berlin's and Brandenburg's `D`, `AH` or `A bis C`."""
    return _span(*(grade for letter in re.findall("[A-H]", letters) for grade in _tables()["levels"][letter]))


def of_education_level(value: object) -> Grades:
    """CASE's `06`, `KG`, `09-12` or a list of them."""
    entries = value if isinstance(value, list) else [value]
    return tuple(sorted({grade for entry in entries for grade in _span(*_numbers(str(entry)[:40]))}))


def of_code(code: str) -> Grades:
    """For the schemes in which a code's grade cannot be mistaken for a chapter's number."""
    if found := re.fullmatch(r"EF(\d)(\d)[A-Z]{2}\d\d", code):
        return _span(int(found[1]) or int(found[2]), int(found[2]))
    if found := re.fullmatch(r"[A-Z]{3,4} ([0-4])-\d\d[a-z]", code):
        return _span(*_tables()["scottish_levels"][found[1]])
    if re.match(r"MS-[A-Z]", code):
        return _span(6, 8)
    if re.match(r"HS[A-Z]?[-.][A-Z]|[A-Z]{2,3}\.912\.", code):
        return _span(9, 12)
    found = re.match(r"((?:K|\d{1,2})(?:-\d{1,2})?)[-.][A-Z]{1,4}\d?[-.]", code) or re.match(
        r"[A-Z]{1,3}[.-]((?:K|\d{1,2})(?:-\d{1,2})?)\.(?:[A-Z]{1,4}\.|\d+[a-z]?$)", code
    )
    return _span(*_numbers(found[1])) if found else ()


def label(grades: Grades) -> str:
    """`7`, `5-6` or `1-6, 9-12`."""
    firsts = [grade for grade in grades if grade - 1 not in grades]
    lasts = [grade for grade in grades if grade + 1 not in grades]
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
