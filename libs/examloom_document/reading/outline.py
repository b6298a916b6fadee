"""Finds the questions of a test or a key, whichever way their headings are written."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from examloom_document.reading.lines import Line, labelled
from examloom_document.reading.points import Stated, split_points
from examloom_document.reading.vocabulary import any_of, is_word, says, word

_NUMBER = r"0?(?P<number>\d{1,3}(?:\.\d\d?(?!\d))?)(?: ?(?P<letter>(?-i:[a-h]))(?:\)|(?<! .)(?!\w)))?"
_AFTER = r"\*?(?:[ :.)–—]|- )*"
_NAMED = re.compile(
    rf"[\W_]{{0,6}}(?:(?:lösung|answer|solution|resposta|resolução|gabarito)(?: zur?| to| da)? |bonus:? )?"
    rf"{any_of('question')} ?(?:(?:nr\.?|n[º°o]\.?|#) ?)?{_NUMBER}(?![\w,]){_AFTER}",
    re.I,
)
_ORDINAL = re.compile(rf"{_NUMBER}[.ªºa]{{1,2}} ?{any_of('question')}(?= ?(?:$|[:(\[–—)-])){_AFTER}", re.I)
_NUMBERED = re.compile(
    rf"(?:\((?=\d+\)))?{_NUMBER}(?:(?<=\))|[.)]|:(?<! :)| ?[–—-](?= ?[^\W\d]\w| ?[A-E]\b))"
    r"(?: |$|(?=[^\W\d]))"
)
_BARE = re.compile(rf"{_NUMBER}(?: |$)")
_GROUP = re.compile(
    rf"[\W_]{{0,6}}(?:{any_of('group')} (?P<number>\d\d?|(?-i:[A-H]|[IVX]{{1,4}}))(?!\w)"
    rf"|(?P<roman>(?-i:[IVX]{{1,4}}))[.)] ){_AFTER}",
    re.I,
)
_ROMAN = {
    name: str(n)
    for n, name in enumerate(["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"], 1)
}
_BONUS_NAME = re.compile(rf"^\W*{any_of('bonus')}(?: {any_of('question')}(?!\w))?", re.I)
_SUM = re.compile(
    rf"(?:gesamt|total|summe|insgesamt):? [_/ ]*(?:/ ?\d|[\d.,]+ {any_of('points')}(?!\w))", re.I
)
_UNDER_ANY_HEADING = 7


@dataclass
class Section:
    """A question, or a group of them."""

    number: str
    """As printed; empty for a bonus question without one."""
    head: Line
    worth: Stated | None = None
    bonus: bool = False
    group: "Section | None" = None
    lines: list[Line] = field(default_factory=list)
    """What follows the number, starting with the rest of its line."""
    end: int = 0
    """The first line of the file that is no longer its own."""


@dataclass(frozen=True)
class Outline:
    questions: list[Section]
    groups: list[Section]
    outside: list[Line]
    by_group: bool
    """Whether each "Teil" is a question, because its items are counted from 1 again."""


@dataclass(frozen=True)
class _Head:
    at: int
    number: str
    rest: str
    letter: str = ""


def _heads(lines: Sequence[Line], *patterns: re.Pattern[str]) -> Iterator[_Head]:
    for at, line in enumerate(lines):
        if line.kind in ("picture", "row"):
            continue
        if found := next(filter(None, (pattern.match(line.text) for pattern in patterns)), None):
            names = found.groupdict()
            number = names["number"] or names["roman"]
            yield _Head(at, _ROMAN.get(number, number), line.text[found.end() :], names.get("letter") or "")


def _stands_out(line: Line) -> bool:
    return line.kind == "heading" or line.bold


def _is_aside(line: Line) -> bool:
    """Whether a line opens instructions, a grade table or notes."""
    label, rest = labelled(line.text)
    titled = line.kind == "heading" or (len(line.text) < 40 and (line.bold or label) and not (label and rest))
    return bool(titled and says("aside", line.text) and not is_word("key", line.text) and line.level != 1)


def _in_asides(lines: Sequence[Line], starts: set[int]) -> set[int]:
    """The list that follows "Instructions", and all that stands under such a heading."""
    hidden: set[int] = set()
    opened, last = None, 0
    for at, line in enumerate(lines):
        counted = _NUMBERED.match(line.text)
        number = float(counted["number"]) if counted else None
        if opened and (
            at in starts
            or (line.kind == "heading" and (counted or line.level <= (opened.level or _UNDER_ANY_HEADING)))
            or line.kind == "rule"
            or (number is not None and (number <= last or split_points(line.text, True)[1]))
        ):
            opened = None
        if at not in starts and not counted and _is_aside(line) and (line.kind == "heading" or not last):
            opened, last = line, 0
        elif opened:
            hidden.add(at)
        last = int(number or last)
    return hidden


def _name(line: Line) -> str:
    return re.sub(r"[\W\d_]", "", line.text)[:4].lower()


def _named(lines: Sequence[Line]) -> list[_Head]:
    found = [head for head in _heads(lines, _NAMED, _ORDINAL) if not head.rest.startswith(("=", "≈"))]
    headings = [head for head in found if lines[head.at].kind == "heading"]
    taken = {head.number for head in headings}
    hidden = _in_asides(lines, {head.at for head in found if _stands_out(lines[head.at])})
    others = [
        head
        for head in found
        if head.number not in taken
        and (lines[head.at].kind == "text" or not headings)
        and (lines[head.at].bold or (head.at not in hidden and not re.match(r"[a-zäöü]{3}", head.rest)))
    ]
    for kind in ({h for h in others if lines[h.at].bold}, {h for h in others if lines[h.at].kind == "text"}):
        if len(kind) > 1:
            numbers = {head.number for head in kind}
            others = [head for head in others if head in kind or head.number not in numbers]
    if headings:
        names = {_name(lines[head.at]) for head in headings}
        others = [head for head in others if _name(lines[head.at]) in names]
    return sorted([*headings, *others], key=lambda head: head.at)


def _numbered(lines: Sequence[Line], groups: Sequence[_Head]) -> list[_Head]:
    starts = {head.at for head in groups}
    found = [head for head in _heads(lines, _NUMBERED) if lines[head.at].kind != "code"]
    bare = [h for h in _heads(lines, _BARE) if _stands_out(lines[h.at]) and lines[h.at].kind != "entry"]
    if [head.number for head in bare[:2]] == ["1", "2"]:
        found = sorted({head.at: head for head in (*bare, *found)}.values(), key=lambda head: head.at)
    if headings := [head for head in found if lines[head.at].kind == "heading" and lines[head.at].level > 1]:
        top = min(lines[head.at].level for head in headings)
        return [head for head in headings if lines[head.at].level == top]
    hidden = _in_asides(lines, starts)
    found = [head for head in found if head.at not in hidden] or found
    found = [head for head in found if lines[head.at].kind != "heading" and not lines[head.at].level]
    typed = [head for head in found if lines[head.at].kind != "entry"]
    repeated = {head.number for head in typed} if not groups else set()
    found = [head for head in found if lines[head.at].kind != "entry" or head.number not in repeated]
    bold = [head for head in typed if lines[head.at].bold]
    return list(_in_sequence(bold if len(bold) > 1 and not groups else found, lines, starts))


def _in_sequence(heads: Sequence[_Head], lines: Sequence[Line], groups: set[int]) -> Iterator[_Head]:
    """Leaves out the numbered lists within a question. After a heading, counting may start again."""
    last, inner, previous = 0.0, 0.0, 0
    for at, head in enumerate(heads):
        number, worth = float(head.number), split_points(head.rest, True)[1]
        fresh = any(at in groups or lines[at].kind == "heading" for at in range(previous, head.at))
        previous = head.at
        is_next = number == last + 1 and (
            worth or all(h.number != head.number for h in heads[at + 1 : at + 30])
        )
        if inner and number == inner + 1 and not is_next and not fresh:
            inner = number
        elif number > last or fresh or (number == last and (head.letter or (worth and last > 1))):
            last, inner = number, 0
            yield head
        else:
            inner = number


def _groups(lines: Sequence[Line]) -> list[_Head]:
    found = [
        head
        for head in _heads(lines, _GROUP)
        if _stands_out(lines[head.at])
        or (lines[head.at].kind == "text" and says("group", lines[head.at].text[:12]) and len(head.rest) < 80)
    ]
    return [head for head in found if lines[head.at].kind == "heading"] or found


def _untitled_groups(lines: Sequence[Line], heads: Sequence[_Head]) -> list[_Head]:
    """Headings such as "Vocabulary", each with its own numbered items."""
    titles = [at for at, line in enumerate(lines) if line.kind == "heading"]
    above = {max((at for at in titles if at < head.at), default=-1) for head in heads} - {-1}
    return [_Head(at, str(n), lines[at].text) for n, at in enumerate(sorted(above), 1)]


def _bonus_heads(lines: Sequence[Line], heads: Sequence[_Head], groups: Sequence[_Head]) -> list[_Head]:
    taken = {head.at for head in (*heads, *groups)}
    return [
        _Head(at, "", _BONUS_NAME.sub("", line.text))
        for at, line in enumerate(lines)
        if heads
        and at > heads[0].at
        and at not in taken
        and (line.kind == "heading" or (line.kind == "text" and not line.level))
        and (found := word("bonus").search(line.text[:24]))
        and found.start() < (9 if line.kind == "heading" else 1)
        and (line.kind == "heading" or line.bold or re.match(r"\w+(?: \w+)? ?(?:[:(\[]|$)", line.text))
        and (line.kind == "heading" or at > heads[-1].at)
    ]


def outline(lines: Sequence[Line], test: Outline | None = None) -> Outline:
    """A key is read with the outline of its test."""
    by_group = test.by_group if test else None
    groups, heads = _groups(lines), _named(lines)
    # A stray "No. 5" or "Question 3 is hard" does not make a numbered document a named one.
    stray = heads and heads[0].number != "1" and not any(_stands_out(lines[head.at]) for head in heads)
    if not heads or (stray and len(_numbered(lines, groups)) > len(heads)):
        heads = _numbered(lines, groups)
        restarts = max(Counter((head.number, head.letter) for head in heads).values(), default=0) > 1
        if not groups and (by_group or (restarts and sum(head.number == "1" for head in heads) > 1)):
            groups = _untitled_groups(lines, heads)
        if by_group is None:
            ends = [*(group.at for group in groups[1:]), len(lines)]
            empty = (not any(g.at < h.at < end for h in heads) for g, end in zip(groups, ends, strict=False))
            by_group = restarts or any(empty)
        if by_group and groups:
            return _sections(lines, groups, [], True)
    known = {each.number for each in test.questions} if test else set()
    return _sections(lines, list(_with_subquestions(heads, known)), groups, False)


def _section(head: _Head, line: Line, group: Section | None) -> Section:
    rest, worth = split_points(head.rest, True)
    marked = line.text.removesuffix(head.rest) + " ".join(re.findall(r"[(\[][^()\[\]]{0,60}[)\]]", head.rest))
    titled = line.kind == "heading" and len(rest) < 40
    bonus = says("bonus", marked) or bool(word("bonus").match(rest) and (titled or ":" in rest[:16]))
    bonus = bonus or not head.number or bool(worth and worth.bonus) or bool(group and group.bonus)
    if head.letter:
        first = Line(line.number, f"{head.letter}) {head.rest}".strip())
        return Section(head.number, line, None, bonus, group, [first])
    first = replace(line, text=rest.strip(" :–—").removeprefix("- "), bold=False)
    return Section(head.number, line, worth, bonus, group, [first] if first.text else [])


def _closes(line: Line, head: Line) -> bool:
    if line.kind == "heading" and head.kind == "heading":
        return line.level <= head.level
    if line.kind == "heading":
        return not any(is_word(kind, line.text) for kind in ("answer", "working"))
    return False


def _with_subquestions(heads: Sequence[_Head], known: set[str]) -> Iterator[_Head]:
    """Under a question 2, a question 2.1 is its part a."""
    numbers = known | {head.number for head in heads}
    for head in heads:
        whole, _, part = head.number.partition(".")
        is_part = part and whole in numbers and 0 < int(part) < 15
        yield replace(head, number=whole, letter=chr(ord("a") + int(part) - 1)) if is_part else head


def _sections(
    lines: Sequence[Line], heads: Sequence[_Head], above: Sequence[_Head], by_group: bool
) -> Outline:
    starts = {head.at: head for head in heads}
    grouping = {head.at: head for head in above if head.at not in starts}
    for head in _bonus_heads(lines, heads, above):
        introduces = lines[head.at].kind == "heading" and any(head.at + n in starts for n in (1, 2))
        (grouping if introduces and not split_points(head.rest, True)[1] else starts)[head.at] = head
    questions: list[Section] = []
    groups: list[Section] = []
    outside: list[Line] = []
    current = group = None
    subtotals = len(heads) < 2 or any(_SUM.match(line.text) for line in lines[heads[0].at : heads[-1].at])
    for at, line in enumerate(lines):
        last = bool(heads) and at > heads[-1].at
        if current and (
            at in starts or at in grouping or _closes(line, current.head) or (last and _ends(line, subtotals))
        ):
            current.end, current = line.number, None
        if at in grouping:
            groups.append(group := _section(grouping[at], line, None))
        elif at in starts:
            current = _section(starts[at], line, group if starts[at].number else None)
            before = questions[-1] if questions else None
            if before and starts[at].letter and before.number == current.number:
                before.lines += current.lines
                current = before
            else:
                questions.append(current)
        elif current:
            current.lines.append(line)
        else:
            outside.append(line)
            if group and line.kind != "heading" and not (questions and questions[-1].group is group):
                group.lines.append(line)
    if current:
        current.end = 10**9
    return Outline(questions, groups, outside, by_group)


def _ends(line: Line, subtotals: bool) -> bool:
    """Whether a line after the last question's heading belongs to the whole test again."""
    return line.kind == "text" and bool(
        word("closing").match(line.text) or (not subtotals and _SUM.match(line.text))
    )
