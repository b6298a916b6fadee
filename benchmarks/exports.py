"""Exports each form of each skill to every format, and reads the files back.

`python -m benchmarks.exports [SKILL_OR_FOLDER ...] --seeds 1 --schemas FOLDER`; the exit status is 1 if a
file has a fault.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

from examloom_formatter.exports.losses import Losses
from examloom_formatter.exports.tasks import tasks_of
from tests.support.checking import skills_named
from tests.support.exports import export, faults, schema_faults, skill_tests


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", nargs="*", help="ids or folders; by default all")
    parser.add_argument("--seeds", type=int, default=1, help="questions for each form and level")
    parser.add_argument("--schemas", type=Path, help="a folder with imscp_v1p1.xsd and qtiv2p1/")
    options = parser.parse_args()
    if not (skills := skills_named(options.skills)):
        parser.error("no skill or folder has that name")
    kinds: Counter[str] = Counter()
    questions, found, seconds = 0, 0, 0.0
    for skill in skills:
        for draft in skill_tests(skill, options.seeds):
            started = time.process_time()
            files, _ = export(draft)
            seconds += time.process_time() - started
            questions += len(draft.questions)
            for question in draft.questions:
                kinds.update(task.kind for task in tasks_of(question, draft.brief.locale, Losses(""))[1])
            invalid = schema_faults(files["qti"], options.schemas) if options.schemas else ()
            for fault in (*faults(draft, files), *invalid):
                found += 1
                print(f"{skill.id} {draft.brief.locale}: {fault}")
    by_hand = kinds["written"] + kinds["drawn"]
    print(", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    print(
        f"{len(skills)} skills, {questions} questions: {found} faults"
        f"{'' if options.schemas else ' (QTI schemas not checked)'}. A platform marks"
        f" {100 - 100 * by_hand / kinds.total():.0f} % of {kinds.total()} parts."
        f" {1000 * seconds / questions:.0f} ms of CPU a question for all formats."
    )
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
