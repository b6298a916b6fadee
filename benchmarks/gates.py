"""Measures the review rules and the difficulty model on public data sets. Nothing is fitted to them.

Usage: python benchmarks/gates.py FOLDER, where FOLDER holds item-flaws/, naep/, enem/ and asdiv/.
"""

import json
import re
import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from examloom_contracts.brief import Brief
from examloom_contracts.draft import Draft, Topic
from examloom_contracts.findings import Finding
from examloom_contracts.items import Option, Part, Question, Step
from examloom_contracts.request import TestRequest
from examloom_school.difficulty import assess
from examloom_school.resolve import resolve_request
from examloom_validator.review.report import review

OUR_CODES = {
    "no_all_of_the_above": ("all_of_the_above",),
    "no_none_of_the_above": ("none_of_the_above",),
    "avoid_k_type": ("combined_options",),
    "avoid_negatives": ("negative_wording",),
    "no_absolute_terms": ("absolute_wording",),
    "no_vague_terms": ("vague_wording",),
    "equal_length_options": ("longest_option",),
    "avoid_repetition": ("repeated_wording",),
    "no_logical_cues": ("word_cue",),
    "grammatical_consistency": ("grammar_cue",),
    "no_convergence_cues": ("convergence_cue",),
    "ordered_options": ("unordered_options",),
    "clear_language": ("long_sentence", "hard_to_read"),
}
NAEP_SUBJECTS = {"history": "History", "reading": "ELA", "economics": "Economics"}


def rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@cache
def brief(grade: int, subject: str, country: str = "USA") -> Brief:
    return resolve_request(TestRequest(country=country, grade=grade, subject=subject, topic=("any",)))


def escaped(text: str) -> str:
    return text.replace("$", r"\$")


def choice(stem: str, options: Sequence[str], right: int) -> Question:
    listed = [Option(text=escaped(text), correct=place == right) for place, text in enumerate(options)]
    part = Part(prompt=escaped(stem), points=1, response="choice", options=listed)
    return Question(number=1, type="multiple_choice", bloom="Understand", origin="document", parts=[part])


def findings(question: Question, of: Brief) -> tuple[Finding, ...]:
    topic = Topic(name="any", name_en="any", category="any")
    found = review(Draft(test_id="t", created=date.min, brief=of, topic=topic, questions=[question])).findings
    # That a question of knowledge cannot be proved is no fault of the question.
    return tuple(each for each in found if each.code != "no_check")


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> list[float]:
        ordered = sorted(values)
        middle = {value: ordered.index(value) + count / 2 for value, count in Counter(values).items()}
        return [middle[value] for value in values]

    return statistics.correlation(ranks(first), ranks(second))


def flaw_rules(items: list[dict[str, Any]]) -> None:
    raised = []
    for item in items:
        question = choice(item["question"], item["choices"], ord(item["answer"]) - ord("A"))
        raised.append({found.code for found in findings(question, brief(12, "Science"))})
    print("| Rated rule | Our finding | Rated | Violations | Flagged | Precision | Recall |")
    print("|---|---|---|---|---|---|---|")
    for rule, codes in OUR_CODES.items():
        pairs = [
            (item["violates"][rule], not ours.isdisjoint(codes))
            for item, ours in zip(items, raised, strict=True)
            if rule in item["violates"]
        ]
        broken, flagged = sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)
        hits = pairs.count((True, True))
        precision = f"{hits / flagged:.2f}" if flagged else "-"
        names = ", ".join(f"`{code}`" for code in codes)
        print(
            f"| {rule} | {names} | {len(pairs)} | {broken} | {flagged} | {precision} | {hits / broken:.2f} |"
        )
    print(
        "No rule for:",
        ", ".join(sorted({rule for item in items for rule in item["violates"]} - set(OUR_CODES))),
    )


def false_alarms(name: str, items: Sequence[tuple[Question, Brief]]) -> None:
    found = [findings(question, of) for question, of in items]
    errors = sum(any(each.is_error for each in own) for own in found)
    warned = sum(any(each.severity == "minor" for each in own) for own in found)
    print(f"{name}: {len(items)} items, {errors / len(items):.1%} with errors, {warned} with warnings")
    print("  ", dict(Counter(each.code for own in found for each in own).most_common()))


def naep(items: list[dict[str, Any]]) -> None:
    posed = [
        (
            choice(item["stem"], item["options"], item["correct_index"]),
            brief(item["grade"], NAEP_SUBJECTS[item["subject"]]),
        )
        for item in items
    ]
    false_alarms("naep", posed)
    scores = [assess(question, of.classroom).score for question, of in posed]
    correlation = spearman(scores, [1 - item["p_correct"] for item in items])
    print(f"naep: Spearman with the share of wrong answers {correlation:.2f}")


def enem(items: list[dict[str, Any]]) -> None:
    items = [item for item in items if not item["has_image"]]
    subjects = {"LC": "Português", "CH": "História", "CN": "Ciências", "MT": "Matemática"}
    posed = [
        (
            choice(
                f"{item['context'] or ''}\n\n{item['stem']}", item["options"], ord(item["answer"]) - ord("A")
            ),
            brief(12, subjects[item["area"]], "Brazil"),
        )
        for item in items
    ]
    false_alarms("enem", posed)
    scores = [assess(question, of.classroom).score for question, of in posed]
    print(f"enem: Spearman with the IRT difficulty {spearman(scores, [item['irt_b'] for item in items]):.2f}")


def asdiv(items: list[dict[str, Any]]) -> None:
    """All problems are scored for one class, since the score is relative to the grade."""
    scores = []
    for item in items:
        operations = max(1, len(re.findall(r"[-+*/]", item["formula"])))
        text = escaped(f"{item['body']} {item['question']}")
        part = Part(prompt=text, points=operations, steps=[Step(math=item["formula"])] * operations)
        scores.append(assess(Question(type="word_problem", parts=[part]), brief(4, "Math").classroom).score)
    correlation = spearman(scores, [item["grade"] for item in items])
    print(f"asdiv: {len(items)} problems, Spearman with the grade {correlation:.2f}")


def main(folder: Path) -> None:
    flaw_rules(rows(folder / "item-flaws/items.jsonl"))
    naep(rows(folder / "naep/items.jsonl"))
    enem(rows(folder / "enem/items.jsonl"))
    asdiv(rows(folder / "asdiv/problems.jsonl"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
