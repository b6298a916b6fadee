"""A small draft with every kind of response, for tests of documents and printing."""

from datetime import date
from typing import Any

from examloom_contracts.checks import Solutions
from examloom_contracts.draft import Draft, Objective, Topic
from examloom_contracts.figures import NumberLine, Table
from examloom_contracts.items import CommonError, Criterion, Entry, Option, Part, Question, Step
from examloom_contracts.request import TestRequest
from examloom_school.resolve import resolve_request

CLASSES = {
    "de-DE": {"country": "Germany", "region": "Bayern", "school_type": "Gymnasium", "grade": 7},
    "en-US": {"country": "USA", "grade": 8},
    "en-GB": {"country": "UK", "grade": 8},
    "pt-BR": {"country": "Brazil", "grade": 7},
}
SEED = 918273645


def _equation(label: str, equation: str, operation: str, middle: str, divisor: str, result: str) -> Part:
    return Part(
        label=label,
        prompt=f"${equation}$",
        points=2,
        answer=f"$x = {result}$",
        steps=(
            Step(math=equation, operation=operation),
            Step(math=middle, operation=divisor),
            Step(math=f"x = {result}"),
        ),
        rubric=(Criterion(text="Isolates the term", points=1), Criterion(text="Finds the result", points=1)),
        common_errors=(CommonError(text="Keeps the sign when moving a term", answer="$x = 99$"),),
        check=Solutions(statements=("@1",)),
    )


def _entries(*pairs: tuple[str, str]) -> tuple[Entry, ...]:
    return tuple(Entry(text=text, answer=answer) for text, answer in pairs)


def _questions() -> list[dict[str, Any]]:
    drill = (
        _equation("a", "3x - 8 = 13", "+ 8", "3x = 21", ": 3", "7"),
        _equation("b", r"\frac{x}{4} + 1 = 3", "- 1", r"\frac{x}{4} = 2", r"\cdot 4", "8"),
        _equation("c", "5 - 2x = 11", "- 5", "-2x = 6", ": (-2)", "-3"),
    )
    options = (
        Option(text="$2x + 3 = 9$", explanation="Forgets to double the four"),
        Option(text="$5x - 10 = 10$", correct=True),
        Option(text="$3x + 1 = 12$", explanation="Leaves out the last summand"),
    )
    gaps = (
        Part(label="a", prompt=r"$\sqrt{49} + 2^3 =$ ___", points="0.5", response="gap", answer="$15$"),
        Part(
            label="b",
            prompt="Half of 9 is ___.",
            points=1,
            response="gap",
            answer="4.5",
            alternatives=("9/2",),
        ),
    )
    targets = ("$x = 2$", "$x = 5$", "$x = 9$")
    pairs = _entries(("$x + 1 = 6$", "$x = 5$"), ("$2x = 4$", "$x = 2$"))
    truths = _entries(("$0x = 1$ has a solution.", "false"), ("$x = x$ always holds.", "true"))
    ranks = _entries((r"$\frac{3}{4}$", "3"), ("$-1$", "1"), ("$0.5$", "2"))
    table = Table(header=("$x$", "1", "2"), rows=(("$2x$", "2", "4"),), added=((0, 2),))
    line = NumberLine(start=0, end=10, step=1)
    story = Part(
        prompt=r"A ticket costs \$5 and a drink \$2. How many tickets does \$32 buy along with one drink?",
        points=3,
        answer="6 tickets",
        steps=(Step(math="5x + 2 = 32", text="Let x count the tickets"), Step(math="x = 6")),
    )
    essay = Part(
        prompt="Name the wrong line.", points=2, response="text", answer="Line 2 drops the factor three."
    )
    return [
        {"type": "calculation", "stem": "Solve each equation.", "parts": drill, "difficulty": "easy"},
        {
            "type": "multiple_choice",
            "stem": "Which equation has the solution $x = 4$?",
            "parts": [Part(points=1, response="choice", options=options, answer=options[1].text)],
        },
        {"type": "fill_blank", "stem": "Fill in the gaps.", "parts": gaps},
        {
            "type": "matching",
            "stem": "Match each equation with its solution.",
            "parts": [Part(points=2, response="match", entries=pairs, targets=targets)],
        },
        {
            "type": "true_false",
            "stem": "Decide for each statement.",
            "parts": [Part(points=2, response="categorize", entries=truths, targets=("true", "false"))],
        },
        {
            "type": "ordering",
            "stem": "Start with the least.",
            "parts": [Part(points=1, response="order", entries=ranks)],
        },
        {
            "type": "figure",
            "parts": [
                Part(
                    label="a", prompt="Complete the table.", points=1, response="draw", answer="4"
                ).model_copy(update={"figure": table.blank(), "answer_figure": table}),
                Part(
                    label="b",
                    prompt="Where does the line end?",
                    points=1,
                    response="short",
                    answer="10",
                    figure=line,
                ),
            ],
        },
        {"type": "word_problem", "parts": [story], "difficulty": "hard"},
        {
            "type": "error_analysis",
            "stem": "This working has **one** mistake.",
            "working": (
                Step(math="3(x + 2) = 12"),
                Step(math="3x + 2 = 12", operation="- 2"),
                Step(math="3x = 10"),
            ),
            "parts": [essay],
            "verification": "unverified",
        },
    ]


def sample_draft(locale: str = "de-DE", **request: Any) -> Draft:
    fields = (
        {"subject": "Math", "topic": "Equations", "duration": 30, "seed": SEED} | CLASSES[locale] | request
    )
    shared = {
        "verification": "proved",
        "objectives": ("EQ-1",),
        "skill": "equations",
        "title": "Linear equations",
    }
    return Draft(
        test_id="de-by-gym-math-7-algebra-001",
        created=date(2026, 3, 9),
        brief=resolve_request(TestRequest.model_validate(fields)),
        topic=Topic(name="Equations", name_en="Equations", category="algebra"),
        objectives=(Objective(id="EQ-1", text="Solve linear equations", curriculum_ref="M7 3"),),
        curriculum_alignment=("Sample curriculum",),
        questions=tuple(
            Question.model_validate(shared | question | {"number": number})
            for number, question in enumerate(_questions(), 1)
        ),
    )
