"""Sends every skill's questions through Markdown and `check`: as written, without comments, and edited.

`python -m benchmarks.round_trip [SKILL_OR_FOLDER ...] --seeds 1`; the exit status is 1 on any miss.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random

from examloom_contracts.draft import Draft
from examloom_contracts.items import Question
from examloom_designer.samples import as_text
from examloom_document import markup
from examloom_document.writing.answers import answers_at_a_glance
from examloom_validator.checking.task import figure
from examloom_validator.proof import prove
from tests.support.checking import errors, markdown_of, read, sample_drafts, skills_named, without_comments
from tests.support.mutations import bumped, wrong_key

_NOT_PRINTED = {"verification": True, "origin": True, "difficulty": True}


def _content(question: Question) -> dict[str, str]:
    """Its fields by their paths. Markdown keeps no doubled space."""
    fields = question.model_dump(mode="json", exclude=_NOT_PRINTED)
    parts = {
        f"{at}.{name}": value for at, part in enumerate(fields.pop("parts")) for name, value in part.items()
    }
    return {name: " ".join(str(value).split()) for name, value in (fields | parts).items()}


def _edits(draft: Draft, test: str, key: str) -> Iterator[tuple[str, str, str]]:
    question, rng = draft.questions[0], Random(key)
    # Where many answers are right, another one may be too.
    mutants = (mutant for mutant, _ in wrong_key(question, draft.brief.locale, rng))
    for mutant in islice((each for each in mutants if prove(each, draft.brief.locale).findings), 1):
        edited = markdown_of(draft.model_copy(update={"questions": (mutant,)}))[1]
        right, wrong = (
            f"| 1 | {answers_at_a_glance(each, nouns=True)} |".replace("\\|", "|")
            for each in (question, mutant)
        )
        plain, changed = (text.replace("\\|", "|") for text in (key, edited))
        if "|" not in right[5:-1]:
            yield "answer at a glance", test, key.replace(right, wrong) if right in plain else edited
            yield "answer in the solution", test, edited.replace(wrong, right) if wrong in changed else edited
        yield "answer in both places", test, edited
    for text in (question.stem, *(part.prompt for part in question.parts)):
        printed = markup.line(text).split("<br>")[0].split("__")[0]
        if (number := re.search(r"\d+", printed)) and printed in test.partition("\n## ")[2]:
            head, _, tail = test.rpartition(printed)
            yield "number in the test", head + bumped(printed, number, rng) + tail, key
            break
    more = figure(question.points + 1).partition(".")[0]
    yield "points", re.sub(r"(?m)^(## \w+ 1 \[)[\d.,]+", rf"\g<1>{more}", test), key


def misses(draft: Draft) -> Iterator[tuple[str, str]]:
    """Each trial's name, with what went wrong or else ""."""
    question, (test, key) = draft.questions[0], markdown_of(draft)
    again, report = read(test, key)
    before, after = _content(question), _content(again.questions[0])
    lost = [
        f"{name}: {value} -> {after.get(name)}" for name, value in before.items() if after.get(name) != value
    ]
    yield "read back exactly", "; ".join(lost)
    issues = "; ".join(finding.issue for finding in report.findings if finding.is_error)
    yield (
        "passes with its label",
        issues or ("" if report.verification["Q1"] == question.verification else "label"),
    )
    for name, edited in (
        ("passes without comments", without_comments(key)),
        ("passes without the key", None),
    ):
        yield name, "; ".join(f"{f.code}: {f.issue}" for f in read(test, edited)[1].findings if f.is_error)
    for name, edited_test, edited_key in (
        _edits(draft, test, key) if question.verification == "proved" else ()
    ):
        yield f"fails for an edited {name}", "" if errors(read(edited_test, edited_key)[1]) else "it passed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", nargs="*", help="ids or folders; by default all")
    parser.add_argument("--seeds", type=int, default=1, help="questions for each form and level")
    options = parser.parse_args()
    if not (skills := skills_named(options.skills)):
        parser.error("no skill or folder has that name")
    trials: Counter[str] = Counter()
    missed = defaultdict(list)
    for draft in (draft for skill in skills for draft in sample_drafts(skill, options.seeds)):
        question = draft.questions[0]
        for name, miss in misses(draft):
            trials[name] += 1
            if miss:
                shown = as_text(question, draft.brief.locale, key=False)[:300]
                missed[name].append(
                    f"{question.skill} {question.form} {draft.brief.locale}: {miss[:400]}\n{shown}"
                )
    for name, count in trials.items():
        print(f"{name}: {count - len(missed[name])} of {count}")
        for account in missed[name][:8]:
            print("    " + account.replace("\n", "\n        "))
    return int(any(missed.values()))


if __name__ == "__main__":
    sys.exit(main())
