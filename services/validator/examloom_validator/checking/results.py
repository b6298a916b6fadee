"""Finds the result and the working among the lines that a key gives for one task."""

import re
from typing import NamedTuple

from examloom_contracts.base import Locale
from examloom_contracts.checks import Solutions, Truth
from examloom_document.reading.lines import Line
from examloom_document.reading.own import squeezed
from examloom_document.reading.plain_maths import marked
from examloom_document.reading.solutions import Solution
from examloom_notation.text import prose, spans
from examloom_notation.tree import Collection, Logic, Name, Node, Relation
from examloom_validator.checking.cues import cue
from examloom_validator.checking.inference import Inferred, letters
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.reading import formula
from examloom_validator.proof.wording import wording

MOST_STEPS = 20
_LONGEST_RESULT = 400
_ARROW = re.compile(r"→|⇒|⟹|⇔|⟺|<?=>|->|\\(?:Rightarrow|Leftrightarrow|implies|iff|to)\b")
_REMARK = re.compile(
    r" (?:\((?=[^()]*(?<![\\\w])(?!sqrt)[^\W\d]{3}|[MAB]\d\))[^()]*\)?|[–—] [^\W\d]{3}"
    r"|(?:because|since|denn|weil|pois|porque) |[MAB]1\b).*"
)
_OPERATION = re.compile(r"(?:\\q?quad| )*(?:\||\\mid|\\vert) ?\$?(?=[-−–+·⋅×*:÷/]|\\cdot|\\div)")
_SET = re.compile(r"(?:\\mathbb\{)?[LSV]\}? ?=")


class Result(NamedTuple):
    line: Line
    text: str
    is_final: bool
    """Whether the key clearly gives this as its whole answer."""


def _pieces(text: str) -> list[str]:
    """The statements of a line such as `3x = 21 → x = 7`."""
    pieces, is_open = [], False
    for piece in _ARROW.split(_REMARK.sub("", text)):
        closed = "$" * is_open + piece.strip()
        is_open = bool(closed.replace("\\$", "").count("$") % 2)
        pieces.append(closed + "$" * is_open)
    return [piece for piece in pieces if piece.strip("$ ")]


def tree_of(span: str, locale: Locale) -> Node | None:
    try:
        return formula(span, locale)
    except Undecided:
        return None


def working_of(solution: Solution, locale: Locale) -> list[tuple[Line, str]]:
    """The statements that are nothing but mathematics, each with its line."""
    found = []
    for line in sorted((*solution.working, *solution.answers), key=lambda line: line.number)[
        : 3 * MOST_STEPS
    ]:
        for piece in _pieces(line.text[:400]):
            cell = _OPERATION.split(piece.split(" | ")[0] if line.kind == "row" else piece)[0]
            text = marked(cell + "$" * (cell.count("$") % 2), locale)
            if len(spans(text)) == 1 and not re.search(r"[^\s.]", prose(text)):
                found.append((line, spans(text)[0]))
    return found[:MOST_STEPS]


def _is_solved(node: Node | None) -> bool:
    """`x = 7`, `2 < x < 5` or a bare number, as opposed to `3x = 21` or `13 = 13`."""
    match node:
        case Relation(sides):
            named = [side for side in sides if letters(side)]
            return len(named) == 1 and isinstance(named[0], Name)
        case Collection("list" | "system", items) | Logic(_, items):
            return all(map(_is_solved, items))
    return node is not None and not letters(node)


def _solutions(text: str, locale: Locale) -> list[str]:
    """The values that a line gives to unknowns. A solution set sums them up."""
    text = re.sub(r"^[^=$]*[^\W\d]{3}[^=$:]*(?<! ): ", "", text)
    line = marked(re.sub(r"\b([a-z])([12])(?= ?=)", r"\1_\2", text), locale)
    words, found = prose(line), spans(line)
    if (
        len(re.findall(r"[^\W\d]{3,}", words)) > 8
        or cue("refuted").search(words)
        or re.search(r"[\d=]", words)
    ):
        return []
    sets = [span for span in found if _SET.match(span)]
    return [
        f"${span}$" for span in sets[-1:] or [span for span in found if _is_solved(tree_of(span, locale))]
    ]


def _filled_in(text: str, task: str, locale: Locale) -> str | None:
    """What stands in the gap where the key repeats the task, or its end, with the gap filled."""
    before, _, after = map(re.escape, squeezed(task).partition("?"))
    found = re.fullmatch(rf"(?:{before})?(-?[\d.,/]+)(?:{after})?", squeezed(marked(text, locale)))
    return f"${found[1]}$" if found else None


def _stated(text: str, inferred: Inferred, locale: Locale) -> str | None:
    """The result that a line ends in, if there is no doubt about which that is."""
    check, pieces = inferred.check, _pieces(text[:_LONGEST_RESULT])
    if not pieces or len(text) > _LONGEST_RESULT:
        return None
    if isinstance(check, Truth):
        said = re.split(r"[,.:;(–—]| - ", text)[0].strip()
        yes, no = (wording(locale).patterns[name].split("|")[0] for name in ("yes", "no"))
        return {"V": yes, "W": yes, "T": yes, "F": no}.get(said.upper(), said)
    if cue("no_number").search(pieces[-1]):
        return prose(pieces[-1]).strip()
    last = marked(pieces[-1], locale)
    words, found = prose(last), spans(last)
    if isinstance(check, Solutions) and check.unknowns == ("?",):
        return _filled_in(pieces[-1], inferred.formula, locale)
    if isinstance(check, Solutions) and found:
        return "; ".join(_solutions(pieces[-1], locale)) or None
    if len(found) == 1 and not re.search(r"[\d=]|[^\W\d]{2}", words):
        result = re.split(r"=|≈|\\approx", found[0])[-1].strip() or "="
        return last.replace(f"${found[0]}$", f"${result}$")
    bare = not found and (len(re.findall(r"\d[\d.,]*(?: \d{3}\b)*", words)) == 1 or words in ("<", ">", "="))
    return last.removeprefix("= ") if bare and len(words.split()) < 7 else None


def _is_terse(line: Line) -> bool:
    """A sentence among the lines may well quote a wrong result, as a warning."""
    statement = _REMARK.sub("", line.text[:_LONGEST_RESULT]).rpartition(": ")[2]
    words = cue("concluding").sub("", statement)
    return not re.search(r"(?<![\\\w])(?!sqrt)[^\W\d]{3,}", words) and not cue("refuted").search(line.text)


def _gathered(lines: list[Line], check: Solutions, inferred: Inferred, locale: Locale) -> Result | None:
    """The values of an equation's unknowns, which may stand on several lines."""
    found = [
        (line, value)
        for line in list(filter(_is_terse, lines))[-MOST_STEPS:]
        for piece in _pieces(line.text[:_LONGEST_RESULT])
        for value in _solutions(piece.split(" | ")[0], locale)
        if re.match(rf"\$(?:{'|'.join(map(re.escape, check.unknowns))})(?![a-z])", value)
        or _SET.match(value, 1)
    ]
    if not found:
        return None
    line, last = found[-1]
    if _SET.match(last, 1) or not (
        check.unknowns[1:] or re.search(r"\^|²|\||\) ?\(|[a-z] ?\(", inferred.formula)
    ):
        return Result(line, last, True)
    by_name = {value[1] if check.unknowns[1:] else squeezed(value): value for _, value in found}
    return Result(line, "; ".join(by_name.values()), bool(check.unknowns[1:]) or len(by_name) == 2)


def result_of(solution: Solution, inferred: Inferred, locale: Locale) -> Result | None:
    lines = [line for line in solution.answers or solution.working if line.text]
    numeric = [line for line in lines if re.search(r"\d", line.text)]
    check = inferred.check
    if isinstance(check, Truth) or not numeric or cue("no_number").search(lines[-1].text):
        line = lines[0 if isinstance(check, Truth) else -1]
    elif isinstance(check, Solutions) and numeric[1:] and check.unknowns != ("?",):
        return _gathered(lines, check, inferred, locale)
    else:
        # A bare number that is followed by sentences is the answer, and they explain it.
        explained = re.fullmatch(r"[-−\d.,/ ]+", numeric[0].text) and not any(
            "=" in each.text for each in numeric
        )
        line = numeric[0 if explained and re.search(r"[^\W\d]{3}", numeric[-1].text) else -1]
    if text := _stated(line.text, inferred, locale):
        return Result(line, text, len(numeric) < 2 or not re.search(r"[^\W\d]{3}", prose(text)))
    return None
