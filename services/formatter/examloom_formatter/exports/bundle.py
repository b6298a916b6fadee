"""The exports that a request asks for. Each format's libraries are loaded only for that format."""

import re
from dataclasses import replace
from typing import Any

from examloom_contracts.brief import Export
from examloom_contracts.draft import Draft
from examloom_document.writing import Review
from examloom_formatter.exports.losses import Losses
from examloom_formatter.logo import Logo

Files = dict[str, tuple[str, bytes]]
_NAMES = {"docx": "Word", "qti": "QTI", "moodle": "Moodle XML", "gift": "GIFT", "pupil-json": "Pupils' JSON"}
_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def exported(draft: Draft, review: Review, logo: Logo | None = None) -> tuple[Files, list[str]]:
    """File name and content by role, and a warning for each format that could not hold everything."""
    draft = Draft.model_validate(_printable(draft.model_dump(mode="json", exclude={"brief": {"logo"}})))
    findings = tuple(type(f).model_validate(_printable(f.model_dump())) for f in review.open_findings)
    review = replace(review, open_findings=findings)
    files: Files = {}
    warnings: list[str] = []
    for export in dict.fromkeys(draft.brief.exports):
        lost = Losses(_NAMES[export])
        if findings and export != "docx":
            lost.note("the file does not show that this test has open findings, so read the key first")
        files |= _files(export, draft, review, logo, lost)
        warnings += lost.warnings()
    return files, warnings


def _printable(data: Any) -> Any:
    """Without the control characters that XML forbids."""
    if isinstance(data, str):
        return _NOT_TEXT.sub("", _BREAKS.sub("\n", data))
    if isinstance(data, dict):
        return {name: _printable(value) for name, value in data.items()}
    return list(map(_printable, data)) if isinstance(data, list) else data


def _files(export: Export, draft: Draft, review: Review, logo: Logo | None, lost: Losses) -> Files:
    match export:
        case "docx":
            from examloom_formatter.exports.word.files import word_key, word_test

            return {
                "docx": ("test.docx", word_test(draft, review, logo, lost)),
                "docx_key": ("test_key.docx", word_key(draft, review)),
            }
        case "qti":
            from examloom_formatter.exports.qti.package import qti_package

            return {"qti": ("test_qti.zip", qti_package(draft, lost))}
        case "moodle":
            from examloom_formatter.exports.moodle import moodle_xml

            return {"moodle": ("test_moodle.xml", moodle_xml(draft, lost))}
        case "gift":
            from examloom_formatter.exports.gift import gift_text

            return {"gift": ("test.gift", gift_text(draft, lost))}
        case "pupil-json":
            from examloom_formatter.exports.pupil import pupil_json

            return {"pupil-json": ("test_pupil.json", pupil_json(draft))}
