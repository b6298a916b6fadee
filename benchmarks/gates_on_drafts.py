"""Runs the three gates on generated first drafts: what they find, and their CPU time for one test.

Usage: python benchmarks/gates_on_drafts.py [SEEDS]
"""

import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator

from examloom_analyzer.analysis import analyze
from examloom_contracts.draft import Draft
from examloom_contracts.files import FileRef
from examloom_contracts.jobs import DesignDraft
from examloom_contracts.request import TestRequest
from examloom_contracts.research import Research
from examloom_curricula import builtin
from examloom_designer.design import Commission, design
from examloom_estimator.estimation import estimate_time
from examloom_researcher.research import research, topic_of
from examloom_school.resolve import resolve_request
from examloom_validator.review.report import review
from examloom_validator.review.rules import thresholds

REQUESTS = (
    {"region": "Bayern", "school_type": "Gymnasium", "grade": 7, "topic": "Lineare Gleichungen"},
    {"country": "USA", "grade": 8, "topic": "Linear equations"},
    {"country": "England", "grade": 8, "topic": "Linear equations"},
    {"country": "Brazil", "grade": 7, "topic": "Equações do 1º grau"},
)
UNREAD = FileRef(shelf="working", name="", sha256="", size=0)


def drafts(seeds: int) -> Iterator[tuple[Draft, Research]]:
    for fields in REQUESTS:
        for seed in range(seeds):
            brief = resolve_request(TestRequest(**fields, subject="Math", seed=seed))
            found = research(brief, builtin.best(brief.classroom), "benchmark")
            job = DesignDraft(brief=brief, research=UNREAD, topic=topic_of(found, brief), test_id="benchmark")
            yield design(Commission(job, found)).draft, found


def main(seeds: int) -> None:
    rules = tuple(gate for gate in thresholds().gates if gate != "factual_accuracy")
    spent: dict[str, list[float]] = defaultdict(list)
    codes: Counter[str] = Counter()
    sizes = []
    for proved, found in drafts(seeds):
        draft = proved.model_copy(
            update={"brief": proved.brief.model_copy(update={"validation_requirements": rules})}
        )
        started = time.process_time()
        findings = [*review(draft, found).findings]
        reviewed = time.process_time()
        findings += analyze(draft).issues
        analyzed = time.process_time()
        findings += estimate_time(draft).issues
        spent["validator without the proofs"].append(reviewed - started)
        spent["analyzer"].append(analyzed - reviewed)
        spent["estimator"].append(time.process_time() - analyzed)
        codes.update(f"{each.code} ({each.severity})" for each in findings)
        sizes.append(len(draft.questions))
    print(f"{len(sizes)} drafts of {min(sizes)} to {max(sizes)} questions; findings: {dict(codes) or 'none'}")
    for gate, seconds in spent.items():
        print(f"{gate}: median {1000 * statistics.median(seconds):.1f} ms, first {1000 * seconds[0]:.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 25)
