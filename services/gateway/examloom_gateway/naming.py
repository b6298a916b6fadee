"""Test ids, and the names of a test's folder and files."""

import re
import unicodedata
from pathlib import PurePosixPath

from examloom_contracts.brief import Classroom
from examloom_contracts.draft import Topic
from examloom_contracts.files import FileRef

_GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "º": "o", "ª": "a"})
_GRADE_FOLDERS = {"de": "klasse", "uk": "year", "br": "ano"}
_ENDINGS = {
    "markdown": ".md",
    "markdown_key": "_key.md",
    "pdf_student": ".pdf",
    "pdf_key": "_key.pdf",
    "json": ".json",
    "docx": ".docx",
    "docx_key": "_key.docx",
    "gift": ".gift",
    "pupil-json": "_pupil.json",
    "markdown_answers": "_answers.md",
    "pdf_answers": "_answers.pdf",
    "pdf_class_set": "_class_set.pdf",
}
CLASS_ROLES = frozenset({"markdown_answers", "pdf_answers", "pdf_class_set"})
"""Files that belong to all versions together."""


def slug(text: str, separator: str = "_") -> str:
    """Lower-case ASCII, safe as one part of a path or a key."""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFC", text).lower().translate(_GERMAN))
    words = re.findall(r"[a-z0-9]+", plain.encode("ascii", "ignore").decode())
    return separator.join(words)[:60].strip("_-") or "test"


def id_prefix(room: Classroom, topic: Topic) -> str:
    parts = (
        room.country_code,
        room.region_code,
        room.school_code,
        room.subject_code,
        room.grade,
        topic.category,
    )
    return "-".join(slug(str(part), "") for part in parts)


def class_folders(room: Classroom) -> list[str]:
    grade = f"{_GRADE_FOLDERS.get(room.country_code, 'grade')}_{room.grade}"
    return [*map(slug, (room.country, room.region, room.school_type, room.subject)), grade]


def test_stem(room: Classroom, topic: Topic) -> PurePosixPath:
    """The path of a test's files in a workspace, without an ending."""
    return PurePosixPath("tests", *class_folders(room), slug(topic.category), slug(topic.name))


def file_path(stem: PurePosixPath, label: str, role: str, file: FileRef) -> PurePosixPath:
    version = f"_{label}" if label and role not in CLASS_ROLES else ""
    ending = _ENDINGS.get(role) or f"_{slug(role)}{PurePosixPath(file.name).suffix}"
    return stem.with_name(f"{stem.name}{version}{ending}")
