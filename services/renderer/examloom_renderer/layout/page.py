"""A whole sheet as one HTML page, with the rules for its margins."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape

from examloom_document.blocks import Block, Comment, Heading, Items, PageBreak, Paragraph, Rule
from examloom_document.labels import QuestionHeading, question_heading
from examloom_renderer.layout.flow import flow
from examloom_renderer.layout.frame import Frame
from examloom_renderer.layout.inline import as_text, inline
from examloom_renderer.layout.masthead import masthead, split_masthead
from examloom_renderer.layout.paragraphs import rewrapped
from examloom_renderer.layout.parts import opening, question_body
from examloom_renderer.layout.solutions import solution_body
from examloom_renderer.sheet import Sheet
from examloom_renderer.themes import PAPERS, TEXT_WIDTH

_SHADES = 4
_ITEMS_KEPT_TOGETHER = 5
_FOOTER_TITLE = 60
_SHORT_SECTION = 600
"""Characters, roughly, of a section that is no question but stays on one page."""


@dataclass(frozen=True)
class Section:
    heading: Heading | None
    blocks: list[Block]

    @property
    def question(self) -> QuestionHeading | None:
        return question_heading(self.heading.text) if self.heading else None


def sections(blocks: Sequence[Block]) -> Iterator[Section]:
    """A question runs to the next question, or to the next heading of its own rank."""
    section = Section(None, [])
    for block in blocks:
        inside = section.question and section.heading and not section.question.is_group
        if isinstance(block, Heading) and not (
            inside
            and section.heading
            and block.level > section.heading.level
            and not question_heading(block.text)
        ):
            yield section
            section = Section(block, [])
        elif isinstance(block, Paragraph) and (heading := _bold_heading(block)):
            yield section
            rest = block.text.partition("\n")[2]
            section = Section(heading, [Paragraph(rest)] if rest else [])
        else:
            section.blocks.append(block)
    yield section


def _bold_heading(block: Paragraph) -> Heading | None:
    """`**Aufgabe 1** (3 Punkte)` on a line of its own, as people type who don't use `#`."""
    line = block.text.partition("\n")[0]
    question = question_heading(line) if line.startswith("**") else None
    return Heading(6, line) if question and (question.worth or not question.title) else None


def page_html(frame: Frame, split: frozenset[int] = frozenset()) -> str:
    """`split` numbers the sections that are longer than a page."""
    sheet = frame.sheet
    top, rest = split_masthead(sheet.blocks)
    body = "".join(_section(s, number, number in split, frame) for number, s in enumerate(sections(rest)))
    return (
        f'<html lang="{sheet.locale}"><head><title>{escape(as_text(sheet.title))}</title>'
        '<meta name="generator" content="Examloom"/></head>'
        f'<body class="{"key" if sheet.is_key else "pupil"}">'
        f"{masthead(top, frame)}{body}</body></html>"
    )


def _section(section: Section, number: int, split: bool, frame: Frame) -> str:
    frame = replace(frame, room=1) if number < frame.roomy_sections else frame
    ruled = next(
        (at for at, block in enumerate(section.blocks) if isinstance(block, Rule)), len(section.blocks)
    )
    breaks = next(
        (at for at, b in enumerate(section.blocks) if isinstance(b, PageBreak)), len(section.blocks)
    )
    own = section.blocks[: min(ruled, breaks)]
    after = question_body(_visible(section.blocks[len(own) :]), frame)
    heading, question = section.heading, section.question
    if heading is None:
        return question_body(_visible(section.blocks), frame)
    if question is None:
        return _other(heading, _visible(own), frame) + after
    if not _visible(own):
        return f'<div class="question group leads">{_heading(heading, question)}</div>{after}'
    is_solution = frame.sheet.is_key and frame.sheet.is_ours
    if is_solution:
        html = _heading(heading, question) + solution_body(own, frame)
    else:
        html = _question(heading, question, _visible(own), frame)
    # A key, and a section of many numbered items, may go on over the page between two of them.
    many = question.is_group and sum(opening(block) is not None for block in own) > _ITEMS_KEPT_TOGETHER
    breaking = "items" if many or frame.sheet.is_key else "split" if split else "kept"
    kind = f"question {breaking} shade-{(number - 2) % _SHADES}"
    return f'<section class="{kind}" data-section="{number}">{html}</section>{after}'


def _question(heading: Heading, question: QuestionHeading, blocks: list[Block], frame: Frame) -> str:
    """The task starts on the line of its number, which saves a line for each question."""
    first = blocks[0]
    runs_in = isinstance(first, Paragraph) and not (question.title or frame.sheet.is_key or opening(first))
    if runs_in and isinstance(first, Paragraph) and not re.search(r"_{25}|hrulefill|dotfill", first.text):
        return _heading(heading, question, first.text) + question_body(blocks[1:], frame)
    return _heading(heading, question) + question_body(blocks, frame)


def _visible(blocks: Sequence[Block]) -> list[Block]:
    return [block for block in blocks if not isinstance(block, Comment | Rule)]


def _other(heading: Heading, blocks: list[Block], frame: Frame) -> str:
    only = blocks[0] if len(blocks) == 1 else None
    if frame.say.role(heading.text) == "instructions" and isinstance(only, Items):
        sentences = [item.text for item in only.items]
        if all(sentence[-1:] in ".!" for sentence in sentences) and len("".join(sentences)) < 300:
            return f'<p class="instructions">{inline(f"**{heading.text}:** " + " ".join(sentences))}</p>'
    if frame.say.role(heading.text) == "statistics" and isinstance(only, Items):
        blocks = [Paragraph(" &nbsp;·&nbsp; ".join(item.text for item in only.items))]
    html = flow([heading], frame) + question_body(blocks, frame)
    short = blocks and len(str(blocks)) < _SHORT_SECTION
    return f'<div class="kept">{html}</div>' if short else html


def _heading(heading: Heading, question: QuestionHeading, task: str = "") -> str:
    tag, worth = f"h{max(min(heading.level, 3), 2)}", ""
    if question.worth:
        note = f'<span class="note">{inline(question.worth.note)}</span> ' if question.worth.note else ""
        worth = f'<span class="worth">{note}{question.worth.typed} {escape(question.worth.unit)}</span>'
    name = f'<span class="name">{escape(question.name)}</span> {inline(question.title)}'
    return f'<div class="heading">{worth}<{tag}>{name}</{tag}> {inline(rewrapped(task))}</div>'


def _quoted(text: str) -> str:
    return '"' + "".join(c if c.isalnum() or c == " " else f"\\{ord(c):06x} " for c in text) + '"'


def page_rules(sheet: Sheet, title: str) -> str:
    """Paper, margins, and what every page carries. `title` is plain text."""
    say, look = sheet.say, sheet.look
    width, height = PAPERS[sheet.paper]
    before, between, after = say("page", page="\0", pages="\0").split("\0")
    pages = f"{_quoted(before)} counter(page) {_quoted(between)} counter(pages) {_quoted(after)}"
    if sheet.version:
        pages = _quoted(f"{say('version')} {sheet.version}  ·  ") + pages
    title = title if len(title) <= _FOOTER_TITLE else f"{title[: _FOOTER_TITLE - 1]}…"
    running = say("teacher_only") if sheet.is_key else f"{say('name')}: {'_' * 42}"
    small = f"font-size:{max(look.size * 0.72, 7.5):.1f}pt;color:{look.quiet};white-space:pre"
    margins = f"{look.margin + 2}mm {(width - TEXT_WIDTH) / 2}mm {look.margin + 1}mm"
    return (
        f"@page{{size:{width}mm {height}mm;margin:{margins};"
        f"@top-right{{content:{_quoted(running)};{small};vertical-align:bottom;padding-bottom:3mm}}"
        f"@bottom-left{{content:{_quoted(title)};{small};vertical-align:top;padding-top:3.5mm}}"
        f"@bottom-right{{content:{pages};{small};vertical-align:top;padding-top:3.5mm}}}}"
        f"@page:first{{margin-top:{look.margin - 2}mm;@top-right{{content:none}}}}"
    )
