"""Briefs, questions and drafts for testing the school models and the gates."""

from datetime import date
from decimal import Decimal

from examloom_contracts.draft import Draft, Topic
from examloom_contracts.items import Criterion, Option, Part, Question, Step
from examloom_contracts.request import TestRequest
from examloom_school.resolve import resolve_request


def brief_for(grade=7, country="USA", subject="Math", **fields):
    return resolve_request(TestRequest(country=country, grade=grade, subject=subject, topic="any", **fields))


def worked(prompt, *lines, **fields):
    """A part with one point for each line of working."""
    usual = {
        "prompt": prompt,
        "points": Decimal(len(lines)),
        "answer": f"${lines[-1]}$",
        "steps": [Step(math=line) for line in lines],
        "rubric": [Criterion(text=f"${line}$", points=1) for line in lines],
    }
    return Part(**usual | fields)


def drill(*parts, stem="Solve each equation.", **fields):
    labelled = [part.model_copy(update={"label": "abcdefghijkl"[index]}) for index, part in enumerate(parts)]
    return Question(
        **{"type": "calculation", "stem": stem, "parts": labelled if parts[1:] else parts} | fields
    )


def choice(prompt, *options, right=0, **fields):
    listed = [Option(text=text, correct=index == right) for index, text in enumerate(options)]
    part = Part(prompt=prompt, points=1, response="choice", options=listed, answer=options[right])
    return Question(**{"type": "multiple_choice", "parts": [part]} | fields)


def two_steps(n=5):
    return worked(f"$3x + {n} = {n + 15}$", "3x = 15", "x = 5")


def four_steps(n=2):
    lines = (f"5x - 10 = 3x + {2 * n}", f"2x - 10 = {2 * n}", f"2x = {2 * n + 10}", f"x = {n + 5}")
    return worked(f"$5(x - 2) = 3x + {2 * n}$", *lines)


def story(bloom="Analyze", name="Maya"):
    text = (
        f"{name} is 4 years older than a cousin. In 3 years their ages will add up to 30. "
        "Write an equation and find out how old the cousin is today."
    )
    part = worked(text, "x + 3 + x + 7 = 30", "2x + 10 = 30", "2x = 20", "x = 10")
    return Question(type="word_problem", bloom=bloom, parts=[part])


def draft_of(*questions, brief=None, **fields):
    return Draft(
        test_id="us-cc-ms-math-7-algebra-001",
        created=date(2026, 1, 1),
        brief=brief or brief_for(),
        topic=Topic(name="Linear equations", name_en="Linear equations", category="algebra"),
        questions=[each.model_copy(update={"number": number}) for number, each in enumerate(questions, 1)],
        **fields,
    )


def balanced_questions():
    """Seven questions that fill a 45-minute lesson in grade 7."""
    return [
        drill(two_steps(1), two_steps(2), two_steps(3)),
        drill(two_steps(4), two_steps(6)),
        choice("Which number solves $2x = 14$?", "$7$", "$12$", "$16$", "$28$"),
        drill(four_steps(1), four_steps(2)),
        drill(four_steps(3), four_steps(4)),
        story("Apply", "Owen"),
        story(),
    ]
