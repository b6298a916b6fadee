"""The prompts and the kinds of question, from the data file."""

from functools import cache
from importlib.resources import files

import yaml

from examloom_contracts.base import Bloom, Language, Level, Locale, Model, Points
from examloom_contracts.items import QuestionType


class Kind(Model):
    type: QuestionType
    level: Level
    bloom: Bloom
    points: Points
    minutes: float
    criteria: int = 0
    lines: int | None = None
    calculates: bool = False


class Guide(Model):
    planning: str
    writing: str
    wishes: str
    material: str
    rejected: str
    parallel: str
    languages: dict[Locale, str]
    source: dict[Language, str]
    demands: dict[Bloom, str]
    tasks: dict[QuestionType, str]
    kinds: tuple[Kind, ...]
    calculating_subjects: tuple[str, ...]


@cache
def guide() -> Guide:
    text = files("examloom_designer").joinpath("data/model.yaml").read_text(encoding="utf-8")
    return Guide.model_validate(yaml.load(text, Loader=yaml.CSafeLoader))
