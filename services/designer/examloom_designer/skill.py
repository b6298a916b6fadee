"""A source of questions: a skill that generates them, or a bank that holds them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from examloom_contracts.base import Level, Locale
from examloom_contracts.items import Question
from examloom_designer.authoring.draw import LEVELS, Draw
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.authoring.voice import Voice
from examloom_designer.authoring.wording import Translations, Wording, translated
from examloom_designer.forms.form import Form, demand_of


@dataclass(frozen=True, eq=False, kw_only=True)
class Skill:
    id: str
    folder: str
    source: Literal["skill", "bank", "own bank"]
    titles: Translations
    subjects: tuple[str, ...]
    concepts: tuple[str, ...]
    codes: tuple[str, ...]
    grades: tuple[int, int]
    """First and last, counted as in the USA."""
    languages: tuple[str, ...]
    topics: tuple[str, ...] = ()
    """The names under which a teacher's bank is asked for."""
    load_forms: Callable[[], Sequence[Form]]
    load_wordings: Callable[[], Sequence[Wording]]

    def title(self, locale: Locale) -> str:
        return translated(self.titles, locale) or next(iter(self.titles.values()))

    def suits(self, grade: int) -> bool:
        return self.grades[0] <= grade <= self.grades[1]

    @cached_property
    def forms(self) -> Sequence[Form]:
        return self.load_forms()

    @cached_property
    def wordings(self) -> Sequence[Wording]:
        return self.load_wordings()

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
            origin="skill" if self.source == "skill" else "bank",
            skill=self.id,
            form=form.name,
            title=self.title(pupils.locale),
            stem=body.stem,
            figure=body.figure,
            working=tuple(body.working),
            parts=tuple(parts),
        )
