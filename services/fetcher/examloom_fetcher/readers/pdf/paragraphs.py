"""Joins lines into paragraphs, without running heads and without the hyphens of line breaks."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from examloom_fetcher.readers import cues
from examloom_fetcher.readers.markers import Marker, is_marker, split_marker
from examloom_fetcher.readers.pdf.lines import Line

_PREFIXES = ("non", "self", "multi", "semi")
_CONJUNCTIONS = re.compile(r"(?:und|oder|bzw|sowie|als auch|and|or|ou)\b")


@dataclass
class Paragraph:
    lines: list[Line]
    marker: Marker | None
    text: str

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def left(self) -> float:
        return self.first.left

    @property
    def right(self) -> float:
        return max(line.right for line in self.lines)


class Typography:
    """The habits of one document."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        sizes: Counter[float] = Counter()
        steps: defaultdict[int, Counter[float]] = defaultdict(Counter)
        self._edges: defaultdict[int, float] = defaultdict(float)
        for line in lines:
            sizes[line.size] += len(line.text)
            self._edges[line.page] = max(self._edges[line.page], line.right)
        for above, line in pairwise(lines):
            if above.size == line.size and 0.9 < (line.top - above.top) / line.size < 2.1:
                wrapped = line.text[0].islower() and not split_marker(line.text)
                steps[round(line.size)][round(line.top - above.top, 0)] += 1 if wrapped else 0
        self.body = sizes.most_common(1)[0][0] if sizes else 10.0
        self._steps = {size: _usual_step(seen) for size, seen in steps.items() if seen.total() >= 3}

    def leading(self, size: float) -> float:
        """The largest step from one line of a paragraph to the next."""
        return self._steps.get(round(size), 1.3 * size) + 0.17 * size

    def is_full(self, line: Line, following: Line) -> bool:
        """The first word of the following line would not have fitted."""
        word = following.text.split()[0]
        return line.right + (len(word) + 2) * 0.55 * line.size > self._edges[line.page]

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(word for line in self._lines for word in re.findall(r"\w[\w-]*", line.text.lower()))

    @cached_property
    def _is_english(self) -> bool:
        return cues.language_of(" ".join(line.text for line in self._lines)) == "en"

    def join(self, text: str, following: str) -> str:
        if re.search(r"\w/$", text[-2:]):
            return text + following
        broken = re.search(r"(\w+)[-‐]$", text[-60:])
        if not broken or _CONJUNCTIONS.match(following):
            return f"{text} {following}".strip()
        head, tail = broken[1].lower(), re.split(r"\W", following)[0]
        if not tail.islower() or len(head) < 2 or f"{head}-{tail}" in self._words:
            return text + following
        keep = (
            self._is_english and head + tail not in self._words and (head in self._words or head in _PREFIXES)
        )
        return (text if keep else text[:-1]) + following


def _usual_step(seen: Counter[float]) -> float:
    """The smallest that is common, as the step between items without bullets may be commoner still."""
    return min(step for step, count in seen.items() if count >= 0.4 * max(seen.values()))


def without_running_heads(lines: list[Line]) -> list[Line]:
    def place(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+|^[ivx]+$", "#", line.text.replace(" ", "")), round(line.height * 50)

    marginal = [line for line in lines if not 0.12 < line.height < 0.84]
    pages: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
    for line in marginal:
        pages[place(line)].add(line.page)
    body, page_count = Typography(lines).body, len({line.page for line in lines})
    dropped, last_banner = set(), ""
    for line in marginal:
        seen = pages[place(line)]
        regular = len(seen) >= min(3, max(2, page_count)) and any(
            page + 2 in seen or page + 1 in seen for page in seen
        )
        if place(line)[0] == "#" and not 0.09 < line.height < 0.88:
            dropped.add(line)
        elif regular and line.bold and line.size > body * 1.15:
            # A banner such as "Grade 3" heads the pages that repeat it.
            if line.text == last_banner:
                dropped.add(line)
            last_banner = line.text
        elif regular and not cues.is_lead_in(line.text):
            outermost = not 0.075 < line.height < 0.925
            if outermost or line.size < body or len(seen) > page_count / 3:
                dropped.add(line)
    return [line for line in lines if line not in dropped]


def paragraphs(lines: list[Line], typography: Typography) -> list[Paragraph]:
    found: list[Paragraph] = []
    for line in _rejoined(lines):
        marker = split_marker(line.text)
        host = _host(found, line, marker, typography)
        if host:
            host.lines.append(line)
            host.text = typography.join(host.text, line.text)
        else:
            found.append(Paragraph([line], marker, marker.rest if marker else line.text))
    return found


def _rejoined(lines: list[Line]) -> list[Line]:
    """Mends a line that a wide gap split: after its marker, around a formula, or in justified text."""
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined else None
        if last and last.page == line.page and abs(last.top - line.top) < 0.5 * line.size:
            gap = line.left - last.right
            if (is_marker(last.text) and 0 < gap < 12 * line.size and not split_marker(line.text)) or (
                -line.size < gap < 0.5 * line.size
            ):
                joined[-1] = replace(line, text=f"{last.text} {line.text}", left=last.left)
                continue
        joined.append(line)
    return joined


def _host(found: list[Paragraph], line: Line, marker: Marker | None, typo: Typography) -> Paragraph | None:
    """The paragraph that this line continues."""
    if not found or len(found[-1].lines) > 200:
        return None
    if found[-1].lines[-1].page != line.page:
        # Footnotes may stand between the two halves.
        host = next((one for one in reversed(found[-8:]) if one.first.size >= 0.95 * line.size), None)
        return host if host and not marker and _runs_over(host, line, typo) else None
    host, last = found[-1], found[-1].lines[-1]
    step = line.top - last.top
    if last.height - line.height > 0.5 and line.left > last.right:
        return host if not marker and line.text[0].islower() and _runs_over(host, line, typo) else None
    if step < 0.5 * line.size or line.left > last.right or line.right < host.left:
        return None
    hangs = host.marker is not None and line.left > host.left + 3
    if abs(line.size - last.size) > 0.12 * last.size and not (hangs and line.text[0].islower()):
        return None
    if line.bold != last.bold and not (hangs and typo.is_full(last, line)):
        return None
    loose = hangs and not host.text.endswith((".", ";")) and (typo.is_full(last, line) or not host.text)
    if step > (2.1 * line.size if loose else typo.leading(line.size)):
        return None
    if marker:
        return host if _only_looks_marked(host, line, marker, typo) else None
    if cues.is_lead_in(line.text) and line.text[0].isupper() and not typo.is_full(last, line):
        return None
    if host.marker and not hangs and not line.bold and not typo.is_full(last, line):
        open_ended = host.text.endswith((",", "-")) or host.text.count("(") > host.text.count(")")
        return host if open_ended or line.text[0].islower() or line.text[0] == "(" else None
    ended = not host.marker and line.text[0].isupper() and cues.is_lead_in(host.text) and len(host.lines) == 1
    return None if ended else host


def _only_looks_marked(host: Paragraph, line: Line, marker: Marker, typo: Typography) -> bool:
    """A code or a number that happens to open a line in the middle of a sentence."""
    if marker.kind == "bullet":
        return False
    if len(marker.rest) < 2:
        return True
    sibling = host.marker and host.marker.kind == marker.kind and abs(line.left - host.left) < 6
    if sibling or host.text.rstrip("* ").endswith((".", ":", ";")):
        return False
    return marker.kind in ("code", "section") and typo.is_full(host.lines[-1], line)


def _runs_over(host: Paragraph, line: Line, typo: Typography) -> bool:
    last = host.lines[-1]
    if line.bold or last.bold or abs(line.size - last.size) > 0.5 or cues.is_lead_in(line.text):
        return False
    unfinished = not host.text.endswith((".", ":", ";"))
    return unfinished and (line.text[0].islower() or typo.is_full(last, line))
