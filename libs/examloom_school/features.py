"""What can be counted in a question: its words, its formulas and its steps."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

from examloom_contracts.items import Part, Question
from examloom_notation.text import prose, spans

LONG_WORD = 10
_WORD = re.compile(r"[^\W\d_]{2,}|\d+")
_SENTENCE_END = re.compile(r"[.!?:](?:\s|$)|\n")
_LATEX_WORDS = re.compile(r"\\(?:text|mathrm)\{[^{}]*\}")
_OPERATION = re.compile(r"[+\-−:·×÷*/^]|\\(?:cdot|times|div|[dt]?frac|sqrt|sin|cos|tan|log)")
_DIGIT = re.compile(r"[1-9]")
_IDEAS = {
    "negatives": re.compile(r"(?:^|[=(|;<>])\s*[-−]\s*\d"),
    "fractions": re.compile(r"frac|\d/\d"),
    "decimals": re.compile(r"\d(?:\{,\}|\.)(?!\d{3}\b)\d"),
    "brackets": re.compile(r"\([^()]+[-+−][^()]+\)"),
    "powers": re.compile(r"\^(?!\{?\\circ)|sqrt|[²³√]"),
    "percent": re.compile("%"),
    "functions": re.compile(r"\\(?:sin|cos|tan|log|ln)|\{sen\}"),
    "both_sides": re.compile(r"(?<![a-z\\])([a-z])(?![a-z(])[^=]*=[^=]*(?<![a-z\\])\1(?![a-z])"),
}
_SMALL = r"(?:\d{1,2}0{0,2}|\\square|\\Box)"
_ONE_OPERATION = rf"{_SMALL} ?(?:[-+:]|\\cdot|\\times|\\div) ?{_SMALL}"
_FACT = re.compile(rf"{_ONE_OPERATION}(?: = \d{{1,4}})?|\d{{1,3}} = {_ONE_OPERATION}")
_LONGEST_FORMULA = 300
_MOST_GUESSED_STEPS = 6


@dataclass(frozen=True, slots=True)
class Passage:
    words: int
    long_words: int
    sentences: int
    formulas: tuple[str, ...]
    operations: int
    digits: int
    """Other than zeros, which cost no work."""
    ideas: frozenset[str]


@lru_cache(maxsize=4096)
def passage(text: str) -> Passage:
    plain = prose(text)
    found = _WORD.findall(plain)
    formulas = tuple(spans(text))
    symbols = [_symbols(formula) for formula in formulas]
    return Passage(
        words=len(found),
        long_words=sum(len(word) >= LONG_WORD for word in found),
        sentences=max(1, len(_SENTENCE_END.findall(plain))),
        formulas=formulas,
        operations=sum(len(_OPERATION.findall(formula)) for formula in symbols),
        digits=len(_DIGIT.findall(plain + "".join(symbols))),
        ideas=frozenset().union(*map(ideas_in, formulas), ["percent"] * ("%" in plain)),
    )


@lru_cache(maxsize=4096)
def ideas_in(formula: str) -> frozenset[str]:
    """The kinds of number and notation that a formula uses."""
    symbols = _symbols(formula)
    return frozenset(name for name, pattern in _IDEAS.items() if pattern.search(symbols))


def steps_of(part: Part, question: Question) -> int:
    """The steps of thought in one part. Copying the task is none."""
    printed = passage(part.prompt).formulas + passage(question.stem).formulas
    lines = sum(bool(step.math) and step.math not in printed for step in part.steps) or len(part.steps)
    items = len(part.entries) or (len(part.options) if part.response == "select" else 0)
    if items:
        # The key goes through the entries one by one, which makes the list longer, not deeper.
        return max(1, math.ceil(lines / items))
    if part.response in ("text", "draw"):
        lines = max(lines, len(part.rubric))
    if not lines and not part.options and part.response != "gap":
        # With no worked solution, the marks are the best evidence: about one for each step.
        lines = len(part.rubric) or min(round(part.points), _MOST_GUESSED_STEPS)
    return max(1, lines)


def share_of_facts(part: Part) -> float:
    """How much of its working is single operations on small whole numbers, which are done in the head."""
    formulas = [step.math for step in part.steps if step.math] or passage(part.prompt).formulas
    return sum(bool(_FACT.fullmatch(formula)) for formula in formulas) / len(formulas) if formulas else 0


def _symbols(formula: str) -> str:
    return _LATEX_WORDS.sub("", formula[:_LONGEST_FORMULA])
