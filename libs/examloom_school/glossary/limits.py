"""The limits that a teacher sets in a topic's own words: "bis 20", "the 2, 5 and 10 times tables"."""

import re

from examloom_school.glossary.matching import read
from examloom_school.spelling import fold

_IN_WORDS = {
    10: ("zehn", "ten", "dez"),
    20: ("zwanzig", "twenty", "vinte"),
    100: ("hundert", "hundred", "cem"),
    1000: ("tausend", "thousand", "mil"),
    10**6: ("million", "milhao"),
}
_WORTH = {word: number for number, words in _IN_WORDS.items() for word in words}
_RANGE = re.compile(
    r"\b(?:bis(?: zu[rm]?)?|zahlenraum|zr|within|to|ate(?: o)?) ?"
    rf"(?:(?:1|a|one|einer?|um) )?(\d{{1,3}}(?:[., ]\d{{3}})+|\d+|{'|'.join(_WORTH)})"
    r"(?=$|[,;:)]| \(| (?:mit|ohne|und|with|without|and|com|sem|e)\b)"
)
_SMALLEST_RANGE = 10
_COUNTS_FACTORS = {"times_tables", "multiplication", "division", "multiply_divide"}
"""Here "to 10" means the factors, not the results."""
_SMALLEST_PRODUCT_RANGE = 20
_MENTAL = re.compile(r"\b(?:kopf|halbschriftlich|mental)")
_WRITTEN = re.compile(r"\b(?:schriftlich|written|column|algori|escrit)")
_TABLES = range(2, 13)


def in_the_head(typed: str) -> bool:
    """Whether the topic rules out the written methods."""
    return bool(_MENTAL.search(fold(typed))) and not _WRITTEN.search(fold(typed))


def range_in(typed: str) -> int | None:
    """The largest number that the topic allows, if it names one."""
    if not (found := _RANGE.search(" ".join(fold(typed).split()))):
        return None
    largest = _WORTH.get(found[1]) or int(re.sub(r"\D", "", found[1])[:15])
    concepts = set(read(typed, "math").concepts)
    least = _SMALLEST_PRODUCT_RANGE if concepts & _COUNTS_FACTORS else _SMALLEST_RANGE
    return largest if largest >= least and largest % 10 == 0 and "rounding" not in concepts else None


def tables_in(typed: str) -> tuple[int, ...]:
    """The times tables that a topic on them names."""
    if not any(map(str.isdigit, typed)) or read(typed, "math").concepts != ("times_tables",):
        return ()
    text = re.sub(r"\b\d+ ?[x×] ?\d+\b|\b(?:klasse|grade|year) \d+|\d+ ?[oº°]? ano", " ", fold(typed))
    if span := re.search(
        r"(?:(\d\d?) ?(?:-|ao|a) ?|(?:(\d\d?) )?(?:bis|to|ate) (?:[ao] |do )?)(\d\d?)\b", text
    ):
        return tuple(table for table in _TABLES if int(span[1] or span[2] or 0) <= table <= int(span[3]))
    named = {int(number) for number in re.findall(r"(?<!\d)\d\d?(?!\d)", text)}
    return tuple(table for table in _TABLES if table in named)
