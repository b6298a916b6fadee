"""Finds the skills and the built-in banks. Each YAML file starts with a short header, which is all that is
read to choose among them.
"""

import importlib
import re
from collections.abc import Collection, Sequence
from functools import cache, partial
from pathlib import Path

from examloom_designer.authoring.wording import Wording, flatten, read_yaml, shared_wording, wording_file
from examloom_designer.forms.form import Form
from examloom_designer.skill import Skill

SKILLS = Path(__file__).parent / "skills"
BANKS = Path(__file__).parent / "banks" / "builtin"
FOLDER_WORDING = "wording.yaml"
_END_OF_HEADER = "\n---\n"
_TOKEN = re.compile(r"[\w.-]+")


def all_skills() -> list[Skill]:
    return [_skill(path) for path in _headers()]


def skills_naming(words: Collection[str]) -> list[Skill]:
    """Those whose header holds one of these concepts or codes; no other header is parsed."""
    index = _index()
    return [
        _skill(path) for path in sorted({path for word in words for path in index.get(word, ())}, key=str)
    ]


@cache
def _headers() -> dict[Path, str]:
    files = sorted([*SKILLS.glob("*/*.yaml"), *BANKS.glob("*.yaml")], key=str)
    return {path: _halves(path)[0] for path in files if path.name != FOLDER_WORDING}


@cache
def _index() -> dict[str, list[Path]]:
    index: dict[str, list[Path]] = {}
    for path, header in _headers().items():
        for token in _TOKEN.findall(header):
            index.setdefault(token, []).append(path)
    return index


def _halves(path: Path) -> tuple[str, str]:
    header, _, body = path.read_text(encoding="utf-8").partition(_END_OF_HEADER)
    return header, body


@cache
def _skill(path: Path) -> Skill:
    header, is_bank = read_yaml(_headers()[path]), path.parent == BANKS
    first, last = map(int, header["grades"])
    subject, title = header["subject"], header["title"]
    return Skill(
        id=path.stem,
        folder="banks" if is_bank else path.parent.name,
        source="bank" if is_bank else "skill",
        titles={"all": title} if isinstance(title, str) else title,
        subjects=(subject,) if isinstance(subject, str) else tuple(subject),
        concepts=tuple(header["concepts"]),
        codes=tuple(header.get("codes", ())),
        grades=(first, last),
        languages=tuple(header.get("languages", ("de", "en", "pt"))),
        load_forms=partial(_bank_forms if is_bank else _module_forms, path),
        load_wordings=(lambda: ({}, shared_wording())) if is_bank else partial(_wordings, path),
    )


def _module_forms(path: Path) -> Sequence[Form]:
    return tuple(importlib.import_module(f"examloom_designer.skills.{path.parent.name}.{path.stem}").FORMS)


def _bank_forms(path: Path) -> Sequence[Form]:
    # Most tests use no bank, and so never pay for these imports.
    from examloom_designer.banks.items import forms_of
    from examloom_designer.banks.reading import read_bank

    return forms_of(read_bank(path.read_bytes(), path.name))


def _wordings(path: Path) -> Sequence[Wording]:
    own = flatten(read_yaml(_halves(path)[1]) or {})
    return own, wording_file(path.with_name(FOLDER_WORDING)), shared_wording()
