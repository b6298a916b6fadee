"""Finds the skills. Each YAML file starts with a short header, and only that is read to choose among them."""

import importlib
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from examloom_contracts.base import Level, Locale
from examloom_contracts.items import Question
from examloom_designer.authoring.draw import LEVELS, Draw
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.authoring.voice import Voice
from examloom_designer.authoring.wording import (
    DATA,
    Translations,
    Wording,
    flatten,
    read_yaml,
    translated,
    wording_file,
)
from examloom_designer.forms.form import Form, demand_of

SKILLS = Path(__file__).parent / "skills"
FOLDER_WORDING = "wording.yaml"
_END_OF_HEADER = "\n---\n"
_TOKEN = re.compile(r"[\w.-]+")


@dataclass(frozen=True)
class Skill:
    path: Path
    titles: Translations
    subjects: tuple[str, ...]
    concepts: tuple[str, ...]
    codes: tuple[str, ...]
    grades: tuple[int, int]
    """First and last, counted as in the USA."""
    languages: tuple[str, ...]

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def folder(self) -> str:
        return self.path.parent.name

    def title(self, locale: Locale) -> str:
        return translated(self.titles, locale) or next(iter(self.titles.values()))

    def suits(self, grade: int) -> bool:
        return self.grades[0] <= grade <= self.grades[1]

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        module = importlib.import_module(f"examloom_designer.skills.{self.folder}.{self.id}")
        return tuple(module.FORMS)

    @cached_property
    def wordings(self) -> Sequence[Wording]:
        own = read_yaml(self.path.read_text(encoding="utf-8").partition(_END_OF_HEADER)[2])
        shared = (self.path.with_name(FOLDER_WORDING), DATA / "wording.yaml")
        return flatten(own or {}), *map(wording_file, shared)

    def question(
        self, form: Form, level: Level, pupils: Pupils, seed: str, size: int | None = None
    ) -> Question:
        voice = Voice(pupils.locale, self.wordings, pupils.currency, pupils.cross)
        body = Draw(seed, level, pupils, voice, size).attempt(form.build)
        bloom = body.bloom or form.blooms[LEVELS.index(level)]
        parts = body.parts
        if len(parts) > 1:
            parts = [part.model_copy(update={"label": chr(ord("a") + at)}) for at, part in enumerate(parts)]
        return Question(
            type=form.type,
            difficulty=level,
            bloom=bloom,
            demand=demand_of(bloom, level),
            skill=self.id,
            form=form.name,
            title=self.title(pupils.locale),
            stem=body.stem,
            figure=body.figure,
            working=tuple(body.working),
            parts=tuple(parts),
        )


def all_skills() -> list[Skill]:
    return [_skill(path) for path in _headers()]


def skills_naming(words: Collection[str]) -> list[Skill]:
    """Those whose header holds one of these concepts or codes; no other header is parsed."""
    return [_skill(path) for path, (_, tokens) in _headers().items() if not tokens.isdisjoint(words)]


def _files() -> Iterator[Path]:
    return (path for path in sorted(SKILLS.glob("*/*.yaml")) if path.name != FOLDER_WORDING)


@cache
def _headers() -> dict[Path, tuple[str, frozenset[str]]]:
    texts = {path: path.read_text(encoding="utf-8").partition(_END_OF_HEADER)[0] for path in _files()}
    return {path: (text, frozenset(_TOKEN.findall(text))) for path, text in texts.items()}


@cache
def _skill(path: Path) -> Skill:
    header = read_yaml(_headers()[path][0])
    first, last = map(int, header["grades"])
    subject = header["subject"]
    return Skill(
        path=path,
        titles=header["title"],
        subjects=(subject,) if isinstance(subject, str) else tuple(subject),
        concepts=tuple(header["concepts"]),
        codes=tuple(header.get("codes", ())),
        grades=(first, last),
        languages=tuple(header.get("languages", ("de", "en", "pt"))),
    )
