"""The step checker on GSM8K: `python benchmarks/step_checker.py FOLDER`.

FOLDER holds `problems.jsonl` (solutions by people) and `model_solutions.jsonl`. Each calculation that a
solution marks as `<<48/2=24>>` is decided; `--show` prints those that are found false.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from examloom_validator.proof import decide_equality


def report(title: str, solutions: Iterable[str], show: bool) -> None:
    steps: Counter[bool | None] = Counter()
    flagged = total = 0
    for solution in solutions:
        verdicts = {step: decide_equality(step, "en-US") for step in re.findall(r"<<(.*?)>>", solution)}
        steps.update(verdicts.values())
        total += 1
        flagged += False in verdicts.values()
        if show and False in verdicts.values():
            print("   ", *(step for step, verdict in verdicts.items() if verdict is False))
    print(
        f"{title}: {flagged} of {total} flagged; "
        f"steps true {steps[True]}, false {steps[False]}, undecided {steps[None]}"
    )


def rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    report("By people", (row["solution"] for row in rows(options.folder / "problems.jsonl")), options.show)
    attempts = [each for row in rows(options.folder / "model_solutions.jsonl") for each in row["attempts"]]
    for title, right in (("By models, right answer", True), ("By models, wrong answer", False)):
        report(title, (each["solution"] for each in attempts if each["is_correct"] == right), options.show)


if __name__ == "__main__":
    main()
