"""Scales points in halves, so that parts and rubrics still add up."""

from collections.abc import Sequence
from decimal import Decimal

from examloom_contracts.items import Criterion, Part, Question
from examloom_designer.authoring.draw import LEVELS


def apportion(total: int, weights: Sequence[float], least: Sequence[int]) -> list[int]:
    """Whole shares near the weights that add up to `total`. Of equal claims the later one wins."""
    shares, whole = list(least), sum(weights) or 1
    ideal = [total * weight / whole for weight in weights]
    for _ in range(total - sum(shares)):
        shares[max(range(len(shares)), key=lambda at: (round(ideal[at] - shares[at], 9), at))] += 1
    return shares


def scaled(questions: Sequence[Question], total: Decimal) -> list[Question]:
    """Each level keeps its share. Points stay whole where the total leaves room for that."""
    natural = sum(question.points for question in questions)
    if natural == total:
        return list(questions)
    unit = 2 if total % 1 == 0 and total >= natural and total >= _parts(questions) else 1
    groups = [[at for at, each in enumerate(questions) if each.difficulty == level] for level in LEVELS]
    members = [[questions[at] for at in group] for group in groups]
    weights = [float(sum(question.points for question in group)) for group in members]
    amounts = apportion(int(total * 2) // unit, weights, [_parts(group) for group in members])
    result = list(questions)
    for positions, group, amount in zip(groups, members, amounts, strict=True):
        parts = [part for question in group for part in question.parts]
        shares = iter(apportion(amount, [float(part.points) for part in parts], [1] * len(parts)))
        for at, question in zip(positions, group, strict=True):
            result[at] = with_points(question, [Decimal(unit * next(shares)) / 2 for _ in question.parts])
    return result


def with_points(question: Question, points: Sequence[Decimal]) -> Question:
    parts = tuple(part_worth(part, each) for part, each in zip(question.parts, points, strict=True))
    return question.model_copy(update={"parts": parts})


def _parts(questions: Sequence[Question]) -> int:
    return sum(len(question.parts) for question in questions)


def part_worth(part: Part, points: Decimal) -> Part:
    if part.points == points:
        return part
    halves, rubric = int(points * 2), list(part.rubric)
    while len(rubric) > halves:
        at = min(range(len(rubric) - 1), key=lambda at: rubric[at].points + rubric[at + 1].points)
        first, second = rubric[at : at + 2]
        rubric[at : at + 2] = [
            Criterion(text=f"{first.text}; {second.text}", points=first.points + second.points)
        ]
    shares = apportion(halves, [float(line.points) for line in rubric], [1] * len(rubric)) if rubric else []
    lines = (Criterion(text=line.text, points=Decimal(n) / 2) for line, n in zip(rubric, shares, strict=True))
    return part.model_copy(update={"points": points, "rubric": tuple(lines)})
