"""The top of the first page: title, school, facts, the pupil's fields and the score table."""

from collections.abc import Sequence
from html import escape

from examloom_document.blocks import Block, Comment, Heading, Paragraph, Picture, Quote, Rule
from examloom_document.labels import labelled_values, question_heading
from examloom_renderer.layout.flow import flow
from examloom_renderer.layout.frame import Frame
from examloom_renderer.layout.inline import inline
from examloom_renderer.layout.paragraphs import Pairs, fields, is_field

_LOGO = (45.0, 15.0)
_LONGEST_FACT = 320
_SELF_EXPLAINING = frozenset({"subject", "school_type"})


def split_masthead(blocks: Sequence[Block]) -> tuple[list[Block], list[Block]]:
    shown = [at for at, block in enumerate(blocks) if not isinstance(block, Comment | Picture | Rule)]
    first = blocks[shown[0]] if shown else None
    if not isinstance(first, Heading) or first.level != 1 or question_heading(first.text):
        return [], list(blocks)
    end = shown[0] + 1
    if end + 1 < len(blocks) and _is_subtitle(blocks[end], blocks[end + 1]):
        end += 1
    while end < len(blocks) and not isinstance(blocks[end], Heading | Rule):
        end += 1
    return list(blocks[:end]), list(blocks[end:])


def _is_subtitle(block: Block, following: Block) -> bool:
    facts = isinstance(following, Paragraph) and bool(labelled_values(following.text))
    is_heading = isinstance(block, Heading) and not question_heading(block.text)
    return is_heading and (facts or isinstance(following, Rule))


def masthead(blocks: Sequence[Block], frame: Frame) -> str:
    if not blocks:
        return ""
    title, corner, below = "", "", []
    facts: list[tuple[str, str]] = []
    plain: list[Block] = []
    for block in blocks:
        pairs = labelled_values(block.text) if isinstance(block, Paragraph) and not plain else []
        if isinstance(block, Heading):
            title += (
                f'<p class="subtitle">{inline(block.text)}</p>' if title else f"<h1>{inline(block.text)}</h1>"
            )
        elif isinstance(block, Picture) and not title:
            corner += frame.pictures.html(block, *_LOGO) if frame.pictures.image(block) else ""
        elif isinstance(block, Quote) and (banner := _banner(block)):
            below.append(banner)
        elif pairs and all(value and len(value) <= _LONGEST_FACT and "\n" not in value for _, value in pairs):
            facts += [pair for pair in pairs if not is_field(pair[1])]
            if blanks := [pair for pair in pairs if is_field(pair[1])]:
                below.append(fields(blanks, frame))
        elif not isinstance(block, Comment):
            plain.append(block)
    named = {frame.say.role(label): value for label, value in facts}
    if "school" in named:
        title = f'<p class="school">{inline(named["school"])}</p>{title}'
    if len(version := named.get("version", frame.sheet.version)) in (1, 2, 3):
        corner += f'<span class="version">{escape(frame.say("version"))} <b>{inline(version)}</b></span>'
        facts = [pair for pair in facts if frame.say.role(pair[0]) != "version"]
    corner = f'<div class="corner">{corner}</div>' if corner else ""
    top = f'<div class="title">{corner}{title}{_facts(facts, frame)}</div>'
    return f"<header>{top}{''.join(below)}</header>{flow(plain, frame)}"


def _banner(quote: Quote) -> str:
    only = quote.blocks[0] if len(quote.blocks) == 1 else None
    if isinstance(only, Paragraph) and only.text.startswith("**") and only.text.endswith("**"):
        return f'<p class="banner">{inline(only.text)}</p>'
    return ""


def _facts(facts: Pairs, frame: Frame) -> str:
    """Who sits the test on one line and its terms on the next."""
    lines: tuple[list[str], list[str]] = ([], [])
    for label, value in facts:
        role = frame.say.role(label)
        if role == "school":
            continue
        worded = role in _SELF_EXPLAINING or (role == "grade" and not value.isdigit())
        text = value if worded else f"{label} {value}" if role == "grade" else f"{label}: **{value}**"
        text = f"{label}: {value}" if "**" in value else text
        kind = "fact" if frame.measure(text) < frame.width / 2 else ""
        lines[not worded and role != "grade"].append(f'<span class="{kind}">{inline(text)}</span>')
    shown = "<br/>".join(" &nbsp;·&nbsp; ".join(line) for line in lines if line)
    return f'<p class="facts">{shown}</p>' if shown else ""
