"""What a key's lines say about one task: the stated answer, the working, or the letters of options."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from examloom_document.reading.lines import Line, labelled
from examloom_document.reading.points import split_points
from examloom_document.reading.vocabulary import is_word

_TICKS = re.compile("[✓✔✅☑]")
_PINTS = re.compile(r"[\d.,/ ½]+\spt\.?")
"""As the whole of an answer, this is a measure and not its points."""
_SCORE = re.compile(r"(?i)\d (?:punkte?|points?|marks?|pontos?)(?::| für| pro| for| per| por| para| pel[ao])")
_LETTERS = re.compile(
    r"(?:(?i:letra|alternativa|option|antwort|choice) )?\(?([A-Ha-h])\)?"
    r"((?:(?:,|;| ?[&+/]| und| and| e| oder| or| ou) \(?[A-Ha-h]\)?(?![\w=]| [=+]))*)"
    r"(?:$|(?<=\)):? ?|[.:,](?: |$)| [–—-] | (?=\())(.*)"
)


@dataclass
class Solution:
    answers: list[Line] = field(default_factory=list)
    """What follows a label such as "Answer"."""
    working: list[Line] = field(default_factory=list)
    """The other lines, without the repeated task, the rubric and comments."""
    task: list[Line] = field(default_factory=list)
    """The task as the key repeats it."""
    comments: list[Line] = field(default_factory=list)
    shared: list[Line] = field(default_factory=list)
    """Lines that answer several items together, so that none is known to be this item's."""

    @property
    def is_empty(self) -> bool:
        said = [line.text.strip(" _-–—?.…[]()") for line in (*self.answers, *self.working)]
        return not any(text and not is_word("placeholder", text) for text in said)


def solution_of(lines: Sequence[Line]) -> Solution:
    solution = Solution()
    into, awaited = solution.working, False
    for line in lines:
        if line.kind == "rule":
            continue
        text = _TICKS.sub("", line.text).strip()
        label, rest = labelled(text)
        if not label and (line.kind == "heading" or line.bold) and _is_label(text):
            label, rest = text, ""
        label = re.sub(r" ?\(.*| (?:teil|part) \w$", "", label, flags=re.I)
        if not _is_label(label):
            text, worth = split_points(text)
            scores = "=" not in text and (
                _SCORE.search(text) or (worth and line.kind == "bullet" and len(text) > 20)
            )
            (solution.comments if scores else solution.answers if awaited else into).append(line.saying(text))
            continue
        value = [line.saying(split_points(rest)[0])] if rest else []
        awaited = False
        if is_word("question", label):
            solution.task += value
        elif is_word("answer", label) and (into is solution.working or line.kind != "bullet"):
            solution.answers += [line.saying(rest)] if _PINTS.fullmatch(rest) else value
            into, awaited = solution.working, not rest
        elif is_word("working", label):
            into = solution.working
            into += value
        elif not is_word("about", label) or is_word("commentary", label):
            into = solution.comments
            into += value
    return solution


def _is_label(text: str) -> bool:
    return any(is_word(kind, text) for kind in ("question", "answer", "working", "commentary", "about"))


def option_letters(answer: str) -> tuple[list[str], str]:
    """`B) 5x = 20` gives (["B"], "5x = 20"), and `a, c` gives (["A", "C"], "")."""
    found = _LETTERS.fullmatch(answer.strip())
    if not found:
        return [], answer
    more = re.findall(r"\b[A-Ha-h]\b", found[2].replace(" e ", " ")) + re.findall(r"; ([A-H])\) ", found[3])
    return [letter.upper() for letter in (found[1], *more)], found[3]
