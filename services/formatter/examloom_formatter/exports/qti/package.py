"""A content package: the manifest, the test, an item for each question, and the figures."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from decimal import Decimal
from html import escape

from examloom_contracts.draft import Draft
from examloom_contracts.items import Question
from examloom_document.writing.front_matter import title_of, wording_of
from examloom_formatter.exports.boxes import figures
from examloom_formatter.exports.losses import Losses
from examloom_formatter.exports.maths.mathml import mathml
from examloom_formatter.exports.qti.parts import Item, value
from examloom_formatter.exports.tasks import tasks_of
from examloom_formatter.exports.xhtml import Writer

_QTI = (
    "http://www.imsglobal.org/xsd/imsqti_v2p1",
    "http://www.imsglobal.org/xsd/qti/qtiv2p1/imsqti_v2p1.xsd",
)
_PACKAGE = ("http://www.imsglobal.org/xsd/imscp_v1p1", "http://www.imsglobal.org/xsd/imscp_v1p1.xsd")


def qti_package(draft: Draft, lost: Losses) -> bytes:
    writer = Writer(draft.brief.locale, wording_of(draft), mathml, lambda picture: f"figures/{picture.name}")
    test = re.sub(r"[^A-Za-z0-9-]", "_", f"test-{draft.test_id}-{draft.version_label}".rstrip("-"))
    files: dict[str, bytes] = {}
    items: dict[str, list[str]] = {}
    for question in draft.questions:
        name = f"{test}-{question.id}"
        files[f"{name}.xml"] = _item(name, question, writer, lost)
        pictures = {writer.address(picture): picture.png for picture in writer.take_pictures()}
        items[name] = [f"{name}.xml", *pictures]
        files |= pictures
    files = {"imsmanifest.xml": _manifest(test, items), "test.xml": _test(test, draft, list(items))} | files
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path, data in files.items():
            # A fixed date makes the same test the same file.
            entry = zipfile.ZipInfo(
                path, (draft.created.year, draft.created.month, draft.created.day, 0, 0, 0)
            )
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _document(tag: str, schema: tuple[str, str], attributes: str, children: Sequence[str]) -> bytes:
    start = (
        f'<{tag} xmlns="{schema[0]}" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
        f' xsi:schemaLocation="{" ".join(schema)}" {attributes}>'
    )
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', start, *children, f"</{tag}>\n"]).encode()


def _scores(most: Decimal) -> list[str]:
    return [
        f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="float"{limit}>'
        f"<defaultValue><value>{default}</value></defaultValue></outcomeDeclaration>"
        for name, limit, default in (
            ("SCORE", f' normalMaximum="{figures(most)}"' if most else "", "0"),
            ("MAXSCORE", "", figures(most)),
        )
    ]


def _item(name: str, question: Question, writer: Writer, lost: Losses) -> bytes:
    shown, tasks = tasks_of(question, writer.locale, lost)
    item = Item(writer)
    body = writer.stem(shown) + "".join(map(item.add, tasks))
    show_solution = item.show("".join(map(writer.solution, question.parts)))
    title = f"{writer.say('question')} {question.number}"
    attributes = (
        f'identifier="{name}" title="{title}" adaptive="false" timeDependent="false"'
        f' xml:lang="{writer.locale}" toolName="Examloom"'
    )
    children = [
        *item.declarations,
        *_scores(question.points),
        '<outcomeDeclaration identifier="FEEDBACK" cardinality="multiple" baseType="identifier"/>',
        f"<itemBody>{body}</itemBody>",
        "<responseProcessing>",
        f'<setOutcomeValue identifier="SCORE">{value("float", "0")}</setOutcomeValue>',
        *item.rules,
        show_solution,
        "</responseProcessing>",
        *item.feedback,
    ]
    return _document("assessmentItem", _QTI, attributes, children)


def _test(name: str, draft: Draft, items: Sequence[str]) -> bytes:
    title = escape(" ".join(f"{title_of(draft)} {draft.version_label}".split()))
    timed = draft.brief.variant in ("exam", "quiz")
    children = [
        *_scores(sum((question.points for question in draft.questions), Decimal(0))),
        *[f'<timeLimits maxTime="{60 * draft.brief.duration}"/>'] * timed,
        # In an exam, the solution must not appear while the pupil can still change the answer.
        f'<testPart identifier="part" navigationMode="nonlinear"'
        f' submissionMode="{"simultaneous" if timed else "individual"}">',
        f'<itemSessionControl showFeedback="{"false" if timed else "true"}"/>',
        f'<assessmentSection identifier="section" title="{title}" visible="true">',
        *(f'<assessmentItemRef identifier="{item}" href="{item}.xml"/>' for item in items),
        "</assessmentSection></testPart>",
        '<outcomeProcessing><setOutcomeValue identifier="SCORE">'
        '<sum><testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue></outcomeProcessing>',
    ]
    return _document("assessmentTest", _QTI, f'identifier="{name}" title="{title}"', children)


def _manifest(test: str, items: Mapping[str, Sequence[str]]) -> bytes:
    def resource(name: str, kind: str, paths: Sequence[str], needs: Sequence[str] = ()) -> str:
        return (
            f'<resource identifier="{name}" type="imsqti_{kind}_xmlv2p1" href="{paths[0]}">'
            + "".join(f'<file href="{path}"/>' for path in paths)
            + "".join(f'<dependency identifierref="{item}"/>' for item in needs)
            + "</resource>"
        )

    children = [
        "<metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>",
        "<organizations/><resources>",
        resource(test, "test", ["test.xml"], list(items)),
        *(resource(name, "item", paths) for name, paths in items.items()),
        "</resources>",
    ]
    return _document("manifest", _PACKAGE, f'identifier="manifest-{test}"', children)
