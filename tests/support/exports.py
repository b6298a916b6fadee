"""Exports read back as their users' programs would, and what is wrong with them."""

import html
import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import get_args

import docx
from lxml import etree

from examloom_contracts.brief import Export
from examloom_contracts.draft import Draft
from examloom_designer.skill import Skill
from examloom_document.writing import Review
from examloom_formatter.exports.bundle import exported
from examloom_formatter.exports.losses import Losses
from examloom_formatter.exports.tasks import tasks_of
from examloom_formatter.logo import read_logo
from tests.support.checking import draft_of, sample_drafts
from tests.support.qti_player import Player

with warnings.catch_warnings(action="ignore"):
    from pygiftparser import parser as gift_parser
    from pygiftparser import utils as gift_patterns

# GIFT allows a negative answer, which this parser overlooks.
gift_patterns.reAnswerNumericValue = re.compile(
    gift_patterns.reAnswerNumericValue.pattern.replace("(?P<value>", "(?P<value>-?")
)
_CLOZE_GAP = re.compile(r"\{(\d+):([A-Z_]+):(.*?)\}")
_PUPILS_FIELDS = {"label", "prompt", "points", "response", "figure", "options", "entries", "targets"}


def export(draft: Draft, *formats: str, logo: bytes | None = None) -> tuple[dict[str, bytes], list[str]]:
    brief = draft.brief.model_copy(update={"exports": formats or get_args(Export)})
    files, notes = exported(
        draft.model_copy(update={"brief": brief}), Review(), read_logo(logo) if logo else None
    )
    return {role: data for role, (_, data) in files.items()}, notes


def skill_tests(skill: Skill, seeds: int) -> Iterator[Draft]:
    """Questions of every form and level, as one test for each locale."""
    drafts = sorted(sample_drafts(skill, seeds), key=lambda draft: draft.brief.locale)
    for _, group in groupby(drafts, lambda draft: draft.brief.locale):
        alike = list(group)
        yield draft_of(alike[0].brief, [draft.questions[0] for draft in alike])


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def players(package: bytes) -> list[Player]:
    return [Player(data) for name, data in unzipped(package).items() if re.search(r"-Q\d+\.xml", name)]


def moodle_questions(xml: bytes) -> list:
    return etree.fromstring(xml).xpath("question[@type != 'category']")


def cloze_gaps(question) -> list[tuple[int, str, list[list[str]]]]:
    """Weight, type and answers, each split from its feedback and decoded as Moodle does."""
    return [
        (int(weight), kind, [list(map(html.unescape, re.split("(?<!&)#", a))) for a in answers.split("~")])
        for weight, kind, answers in _CLOZE_GAP.findall(question.findtext("questiontext/text"))
    ]


def gift_questions(text: bytes) -> list:
    return gift_parser.parseFile(io.StringIO(text.decode()))


def word_text(data: bytes) -> str:
    return "".join(
        etree.fromstring(unzipped(data)["word/document.xml"]).xpath("//*[local-name()='t']/text()")
    )


@cache
def _schema(path: Path) -> etree.XMLSchema:
    return etree.XMLSchema(etree.parse(path))


def schema_faults(package: bytes, schemas: Path) -> Iterator[str]:
    for name, data in unzipped(package).items():
        if name.endswith(".xml"):
            schema = _schema(
                schemas / ("imscp_v1p1.xsd" if "manifest" in name else "qtiv2p1/imsqti_v2p1.xsd")
            )
            if not schema.validate(etree.fromstring(data)):
                yield f"QTI schema: {name}: {schema.error_log[0].message}"


def faults(draft: Draft, files: dict[str, bytes]) -> Iterator[str]:
    yield from _qti_faults(draft, files["qti"])
    yield from _moodle_faults(draft, files["moodle"])
    yield from _gift_faults(draft, files["gift"])
    yield from _word_faults(files["docx"], "test")
    yield from _word_faults(files["docx_key"], "key")
    for question in json.loads(files["pupil-json"])["questions"]:
        if any(set(part) != _PUPILS_FIELDS for part in question["parts"]):
            yield "pupil-json: a part has other fields than the sheet shows"


def _qti_faults(draft: Draft, package: bytes) -> Iterator[str]:
    files = unzipped(package)
    listed = set(etree.fromstring(files["imsmanifest.xml"]).xpath("//*[local-name()='file']/@href"))
    if listed != set(files) - {"imsmanifest.xml"}:
        yield "QTI: the manifest and the archive differ"
    for question, player in zip(draft.questions, players(package), strict=True):
        _, tasks = tasks_of(question, draft.brief.locale, Losses(""))
        automatic = sum(task.part.points for task in tasks if task.kind not in ("written", "drawn"))
        full = player.answer(player.key)[0]
        if abs(full - float(automatic)) > 1e-6:
            yield f"QTI: the key of {question.id} scores {full} of {automatic}"
        for name, right in player.key.items():
            wrong = {float: 987654.3, str: "wrong", set: {"wrong"}, list: ["wrong"]}[type(right)]
            if any(player.answer(player.key | {name: given})[0] >= full for given in (wrong, None)):
                yield f"QTI: {name} of {question.id} scores when it is wrong or empty"
        if sorted(player.root.xpath("//@responseIdentifier")) != sorted(player.declared):
            yield f"QTI: the interactions and the responses of {question.id} differ"
        if not set(player.root.xpath("//@src")) <= listed:
            yield f"QTI: a figure of {question.id} is missing"


def _moodle_faults(draft: Draft, xml: bytes) -> Iterator[str]:
    questions = moodle_questions(xml)
    total = sum(float(question.findtext("defaultgrade")) for question in questions)
    if abs(total - float(sum(question.points for question in draft.questions))) > 1e-6:
        yield f"Moodle: the questions are worth {total}"
    for question in questions:
        name, kind = question.findtext("name/text"), question.get("type")
        for field in question.xpath(".//*[@format='html']"):
            used = set(re.findall(r"@@PLUGINFILE@@/([\w.]+)", field.findtext("text") or ""))
            if used != set(field.xpath("file/@name")):
                yield f"Moodle: the {field.tag} of {name} lacks a figure"
        fractions = [float(fraction) for fraction in question.xpath("answer/@fraction")]
        best = (
            sum(f for f in fractions if f > 0) if question.findtext("single") else max(fractions, default=0)
        )
        if kind not in ("cloze", "essay", "matching") and abs(best - 100) > 0.001:
            yield f"Moodle: the key of {name} scores {best} %"
        gaps = cloze_gaps(question)
        if (kind == "cloze") != bool(gaps):
            yield f"Moodle: {name} is {kind} and has {len(gaps)} gaps"
        if not all(any(answer[0].startswith("%100%") for answer in answers) for _, _, answers in gaps):
            yield f"Moodle: a gap of {name} has no right answer"


def _gift_faults(draft: Draft, text: bytes) -> Iterator[str]:
    kinds = {
        "choice": {"SelectSet", "TrueFalseSet"},
        "select": {"MultipleChoicesSet"},
        "match": {"MatchingSet"},
        "order": {"MatchingSet"},
        "boxes": {"NumericAnswerSet", "ShortSet", "SelectSet"},
    }
    tasks = [task for q in draft.questions for task in tasks_of(q, draft.brief.locale, Losses(""))[1]]
    asked = [(task, box) for task in tasks for box in task.boxes or [None]]
    questions = gift_questions(text)
    if len(questions) != len(asked):
        yield f"GIFT: {len(questions)} questions are read, not {len(asked)}"
    for question, (task, box) in zip(questions, asked, strict=False):
        kind = type(getattr(question, "answers", None)).__name__
        # The parser wants thirds to add up to exactly 100, which Moodle's 33.33333 does not.
        if kind not in kinds.get(task.kind, {"Essay"}) or not (question.valid or task.kind == "select"):
            yield f"GIFT: {question.title} is read as {kind}, not as {task.kind}"
        elif box and box.is_numerical and question.answers.answers[0].value != float(box.value):
            yield f"GIFT: the answer of {question.title} has changed"
        elif task.part.options and kind != "TrueFalseSet":
            read = [answer.fraction > 0 for answer in question.answers.answers]
            if read != [option.correct for option in task.part.options]:
                yield f"GIFT: the options of {question.title} have changed"


def _word_faults(data: bytes, name: str) -> Iterator[str]:
    document = docx.Document(io.BytesIO(data))
    used = set(document.element.xpath("//w:pStyle/@w:val | //w:tblStyle/@w:val"))
    if missing := used - {style.style_id for style in document.styles}:
        yield f"Word {name}: undefined styles {missing}"
    if not all(picture.get("descr") for picture in document.element.xpath("//wp:docPr")):
        yield f"Word {name}: a figure has no alt text"
    if markup := re.search(r"\\[a-zA-Z]{2,}|\$`|<br>|&emsp;|&rarr;|examloom:|\*\*", word_text(data)):
        yield f"Word {name}: {markup[0]} is printed"
