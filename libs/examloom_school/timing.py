"""The time model: the minutes that a question takes, from its own features."""

from dataclasses import dataclass

from examloom_contracts.base import Level, PupilLevel
from examloom_contracts.brief import Brief
from examloom_contracts.figures import Written
from examloom_contracts.items import Part, Question
from examloom_school.difficulty import assess
from examloom_school.features import passage, share_of_facts, steps_of
from examloom_school.pace import Pace, pace
from examloom_school.reference import at_level
from examloom_school.subjects import is_foreign_language


@dataclass(frozen=True, slots=True)
class Estimate:
    minutes: float
    """For an average pupil, with no buffer: the sum of the next three."""
    reading: float
    work: float
    writing: float
    level: Level
    difficulty_factor: float
    school_factor: float

    def minutes_for(self, pupil: PupilLevel) -> float:
        return self.minutes * pace().pupil_factor[pupil]


def estimate(question: Question, brief: Brief, level: Level | None = None) -> Estimate:
    """`level` saves a second assessment to a caller that has one."""
    model, classroom = pace(), brief.classroom
    level = level or assess(question, classroom).level
    school, difficulty = model.school_factor[classroom.school_band], model.difficulty_factor[level]
    language = model.foreign_language if is_foreign_language(classroom) else 1
    figures = bool(question.figure) + sum(bool(p.figure) and not _column_sum(p) for p in question.parts)
    reading = language * _words(question, model) / model.words_a_minute[classroom.school_band]
    reading += figures * model.figure
    work = model.approach.get(question.type, 0) + model.shown_line * len(question.working)
    writing = 0.0
    for part in question.parts:
        steps = steps_of(part, question)
        if written := _column_sum(part):
            work += model.written_method.first + model.written_method.step * _digit_steps(written)
        else:
            saved = share_of_facts(part) * (1 - at_level(model.known_fact, classroom.level))
            work += _work(part, question, steps, model) * (1 - saved)
            work += _arithmetic(part, question, brief.calculator, model)
        writing += _writing(part, question, steps, model) * (language if part.response == "text" else 1)
    reading, work, writing = reading * school, work * difficulty * school, writing * school
    return Estimate(reading + work + writing, reading, work, writing, level, difficulty, school)


def _words(question: Question, model: Pace) -> float:
    texts = [question.stem]
    for part in question.parts:
        texts += [
            part.prompt,
            *part.targets,
            *(o.text for o in part.options),
            *(e.text for e in part.entries),
        ]
    return sum(text.words + model.formula_words * len(text.formulas) for text in map(passage, texts))


def _items(part: Part) -> int:
    return len(part.options) or len(part.entries) or max(1, part.prompt.count("___"))


def _work(part: Part, question: Question, steps: int, model: Pace) -> float:
    effort = model.true_false if question.type == "true_false" else model.work[part.response]
    judged = part.entries or (part.options if part.response == "select" else ())
    texts = [passage(each.text) for each in judged]
    operations = sum(text.operations + sum("=" in formula for formula in text.formulas) for text in texts)
    listed = effort.item * _items(part) + model.listed_operation * operations
    return effort.first + effort.step * (steps - 1) + listed


def _column_sum(part: Part) -> Written | None:
    """One that is set out on squares for the pupil to work."""
    figure = part.figure
    return figure if isinstance(figure, Written) and figure.result is None else None


def _digit_steps(written: Written) -> int:
    first, second, *_ = lengths = [len(operand.as_tuple().digits) for operand in written.operands]
    if written.operation == "*":
        return first * second + (first + second) * (second > 1)
    if written.operation == "/":
        return first * (2 + second)
    return max(lengths) * (len(lengths) - 1)


def _arithmetic(part: Part, question: Question, calculator: bool, model: Pace) -> float:
    if not any(step.math for step in part.steps) and not passage(part.prompt).formulas:
        return 0
    digits = passage(part.prompt).digits + passage(question.stem).digits / len(question.parts)
    by_hand = min(model.most_arithmetic, model.digit * max(0, digits - model.routine_digits))
    return by_hand * (model.with_calculator if calculator else 1)


def _writing(part: Part, question: Question, steps: int, model: Pace) -> float:
    if part.response == "text":
        # The space on the sheet is generous, and the key's answer is fuller than a pupil's.
        needed = 0.7 * (part.lines or passage(part.answer).words / model.words_a_line)
        least = model.least_text_lines.get(question.type, 1) / len(question.parts)
        return model.text_line * max(needed, least, 1)
    if part.options or part.entries:
        return model.mark * _items(part)
    working = model.working_line * (steps - 1) if part.response == "work" else 0
    return model.answer * _items(part) + working
