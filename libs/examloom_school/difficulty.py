"""The difficulty model: a score from 0 to 10 from a question's own features, relative to the grade."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pydantic import PositiveFloat

from examloom_contracts.base import Bloom, Level, PupilLevel
from examloom_contracts.brief import Classroom, Difficulty, SchoolBand
from examloom_contracts.items import Demand, Part, Question, QuestionType
from examloom_school.features import ideas_in, passage, steps_of
from examloom_school.reference import DataFile, Facts, at_level, load

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
_CONNECTING = ("Analyze", "Evaluate", "Create")


class Cognitive(Facts):
    bloom: dict[Bloom, float]
    types: dict[QuestionType, float]
    routine_steps: dict[int, int]
    planning: float
    most_planning: float


class Linguistic(Facts):
    words: dict[int, PositiveFloat]
    sentence: dict[int, PositiveFloat]
    long_word: float


class Content(Facts):
    base: float
    ideas: dict[str, int]
    new_idea: float
    familiar_idea: float
    new_for_years: int
    routine_operations: dict[int, int]
    operation: float
    figure: float
    entry: float
    connection: float
    sentences: float


class DifficultyModel(DataFile):
    school_factor: dict[SchoolBand, PositiveFloat]
    easy_up_to: float
    hard_from: float
    cognitive: Cognitive
    linguistic: Linguistic
    content: Content
    step: dict[int, float]
    linked_types: tuple[QuestionType, ...]
    linked_weight: float
    success: dict[float, float]
    pupil_shift: dict[PupilLevel, float]
    shares: dict[Difficulty, dict[Level, float]]
    tolerance: float
    full_test: int
    demand_shares: dict[Demand, float]
    demand_tolerance: float
    least_types: int
    most_per_form: int


@dataclass(frozen=True, slots=True)
class Assessment:
    level: Level
    score: float
    cognitive: float
    linguistic: float
    content: float
    steps: float
    """The steps of a usual part."""
    step_score: float
    school_factor: float


def difficulty_model() -> DifficultyModel:
    return load("difficulty", DifficultyModel)


def assess(question: Question, classroom: Classroom) -> Assessment:
    """Parts are averaged, so a drill is no harder for having more of them."""
    model, level = difficulty_model(), classroom.level
    steps = _steps(question, model)
    rules = model.cognitive
    planning = min(rules.most_planning, rules.planning * max(0, steps - at_level(rules.routine_steps, level)))
    cognitive = min(4, rules.bloom[question.bloom] + rules.types.get(question.type, 0) + planning)
    linguistic = _mean([_linguistic(part, question, level, model.linguistic) for part in question.parts])
    content = _mean([_content(part, question, level, model.content) for part in question.parts])
    step_score = min(2, (steps - 1) * at_level(model.step, level))
    factor = model.school_factor[classroom.school_band]
    score = round(min(10, (cognitive + linguistic + content + step_score) * factor), 1)
    return Assessment(level_of(score), score, cognitive, linguistic, content, steps, step_score, factor)


def level_of(score: float) -> Level:
    model = difficulty_model()
    return "easy" if score <= model.easy_up_to else "hard" if score >= model.hard_from else "medium"


def success_rate(score: float, pupil: PupilLevel = "average") -> float:
    """The share of a question's points that such a pupil is expected to earn."""
    model = difficulty_model()
    curve = sorted(model.success.items())
    felt = max(curve[0][0], score + model.pupil_shift[pupil])
    for (left, high), (right, low) in pairwise(curve):
        if felt <= right:
            return high + (low - high) * (felt - left) / (right - left)
    return curve[-1][1]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0


def _steps(question: Question, model: DifficultyModel) -> float:
    counts = [steps_of(part, question) for part in question.parts] or [1]
    steps = _mean(counts)
    if question.type in model.linked_types and (question.stem or question.working):
        steps = max(counts) + model.linked_weight * (sum(counts) - max(counts))
    return max(steps, len(question.working) - 1)


def _linguistic(part: Part, question: Question, level: int, rules: Linguistic) -> float:
    texts = [passage(question.stem), passage(part.prompt)]
    words = sum(text.words for text in texts)
    sentence = words / max(1, sum(text.sentences for text in texts if text.words))
    choices = [passage(option.text) for option in part.options] + [passage(row.text) for row in part.entries]
    # Options repeat one another, so each of their words is half the load.
    burden = sum(text.words + rules.long_word * text.long_words for text in texts)
    burden += sum(text.words + rules.long_word * text.long_words for text in choices) / 2
    overlong = max(0, sentence / at_level(rules.sentence, level) - 1)
    return min(2, burden / at_level(rules.words, level) + overlong / 2)


def _content(part: Part, question: Question, level: int, rules: Content) -> float:
    stem, prompt = passage(question.stem), passage(part.prompt)
    worked = (ideas_in(step.math) for step in (*question.working, *part.steps) if step.math)
    score = rules.base
    for idea in stem.ideas.union(prompt.ideas, *worked):
        is_new = level < rules.ideas.get(idea, 0) + rules.new_for_years
        score += rules.new_idea if is_new else rules.familiar_idea
    operations = stem.operations + prompt.operations
    score += rules.operation * max(0, operations - at_level(rules.routine_operations, level))
    score += rules.figure * bool(question.figure or part.figure)
    score += rules.entry * len(part.entries)
    score += rules.connection * (question.bloom in _CONNECTING)
    score += rules.sentences * (part.response == "text")
    return min(2, score)
