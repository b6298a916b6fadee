"""CPU time of the glossary and the researcher: python benchmarks/research.py"""

import statistics
import time

from examloom_contracts.request import TestRequest
from examloom_curricula import builtin, topics
from examloom_researcher.research import research
from examloom_school.glossary.matching import read
from examloom_school.resolve import resolve_request

REQUESTS = [
    {"region": "Bayern", "school_type": "Gymnasium", "grade": 7, "topic": "Lineare Gleichungen"},
    {"country": "USA", "grade": 8, "topic": "Linear equations"},
    {"country": "USA", "grade": 10, "topic": "Trigonometry"},
    {"country": "Brazil", "grade": 7, "topic": "Equações do 1º grau"},
]


def milliseconds(work, *args):
    started = time.process_time()
    work(*args)
    return 1000 * (time.process_time() - started)


def one_request(brief):
    read.cache_clear()
    research(brief, builtin.find(brief.classroom), "benchmark").model_dump_json()


def main():
    print(f"glossary, first topic: {milliseconds(read, 'Brüche', 'math', 'de'):.0f} ms")
    for fields in REQUESTS:
        brief = resolve_request(TestRequest(subject="Math", **fields))
        first = milliseconds(one_request, brief)
        warm = statistics.median(milliseconds(one_request, brief) for _ in range(50))
        print(f"{brief.classroom.country} {brief.classroom.grade}: first {first:.0f} ms, warm {warm:.1f} ms")
    rows = []
    spent = milliseconds(rows.extend, topics.listing())
    print(f"listing: {len(rows)} topics in {spent:.0f} ms")


if __name__ == "__main__":
    main()
