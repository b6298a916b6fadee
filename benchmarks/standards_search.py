"""How well and how fast the standards search works.

    python benchmarks/standards_search.py [FOLDER]

FOLDER (default ../shared) holds sources/ccss/, sources/ngss/ and eval/mathfish/problems.jsonl: problems by
Illustrative Mathematics and Fishtank Learning with their publishers' tags, from MathFish (Lucy et al. 2024).
Without it only the speed is measured. Times are CPU times. It exits with 1 if a target is missed.
"""

import json
import statistics
import sys
import time
from pathlib import Path

from examloom_contracts.standards import CurriculumLookup, OfficialTexts
from examloom_curricula.standards import catalogue
from examloom_curricula.standards.editions import with_files
from examloom_curricula.standards.index import Index, build
from examloom_curricula.standards.tool import curriculum_lookup
from examloom_fetcher.standards.formats import read_official

OFFICIAL_FILES = ("ccss/math.xml", "ccss/ela.xml", "ccss/CC-literacy-0.8.0.json", "ngss/NGSS.xml")
QUERIES = (
    {"query": "numeros naturais", "grade_level": "6o Fundamental II"},
    {"query": "ratio", "grade_level": "Grade 6", "curriculum_system": "ccss"},
    {"query": "fractions", "grade_level": "5o Fundamental I"},
    {"query": "fractions"},
    {"query": "Bruchrechnung"},
    {"query": "equações do 1º grau", "subject": "Matemática"},
    {"query": "linear equations"},
    {"query": "photosynthesis", "grade_level": "7"},
    {"query": "main idea", "subject": "ELA"},
    {"query": "Satz des Pythagoras"},
    {"query": "revolução industrial"},
    {"query": "solve word problems with money and coins", "grade_level": "2"},
    {"query": "atoms molecules models"},
    {"query": "porcentagme"},
    {"query": "7.EE.B.4"},
)


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def top_five(problems, indexes, **filters):
    """The shares of problems with a hit: anything under one of its tags, and a tag itself."""
    under = exact = 0
    for problem in problems:
        lookup = CurriculumLookup(query=problem["text"][:20_000], max_results=5, **filters)
        found = {objective.code for objective in curriculum_lookup(lookup, indexes).objectives}
        tags = problem["standard_ids"]
        under += any(each.code in found for tag in tags for each in catalogue.under(tag))
        exact += any(each.code in found for each in map(catalogue.find, tags) if each)
    return under / len(problems), exact / len(problems)


def main(folder):
    start = time.process_time()
    indexes = [build("en"), build("pt")]
    print(f"Building both indexes: {1000 * (time.process_time() - start):.0f} ms")
    met = True
    if (folder / "eval").is_dir():
        files = [
            file
            for name in OFFICIAL_FILES
            for file in read_official(name, (folder / "sources" / name).read_bytes(), name)
        ]
        lines = (folder / "eval/mathfish/problems.jsonl").read_text(encoding="utf-8").splitlines()
        problems = [json.loads(line) for line in lines]
        summaries, indexes = indexes, [build("en", with_files(OfficialTexts(), files)), indexes[1]]
        print(f"Top five of {len(problems)} problems (under a tag / the tag itself):")
        for label, searched in (("summaries", summaries), ("official text", indexes)):
            under, exact = top_five(problems, searched, curriculum_system="ccss", subject="math")
            anywhere = top_five(problems, searched)
            print(f"  {label}, in CCSS mathematics: {under:.1%} / {exact:.1%}")
            print(f"  {label}, with no filter: {anywhere[0]:.1%} / {anywhere[1]:.1%}")
        met = exact >= 0.5

    stored = [index.model_dump_json() for index in indexes]
    loading = statistics.median(
        milliseconds(lambda: [Index.model_validate_json(each) for each in stored]) for _ in range(5)
    )
    print(f"Loading the stored indexes ({sum(map(len, stored)) / 1e6:.1f} MB): {loading:.0f} ms")
    lookups = [CurriculumLookup(**arguments) for arguments in QUERIES]
    times = [
        statistics.median(milliseconds(curriculum_lookup, lookup, indexes) for _ in range(21))
        for lookup in lookups
    ]
    slowest = lookups[times.index(max(times))].query
    print(f"A query: median {statistics.median(times):.2f} ms, slowest {max(times):.2f} ms ({slowest})")
    return met and loading < 100 and statistics.median(times) < 1


if __name__ == "__main__":
    sys.exit(
        not main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "shared")
    )
