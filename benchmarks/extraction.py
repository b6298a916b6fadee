"""Objectives found in each real document, against the number that it holds.

python benchmarks/extraction.py [../shared/sources]
"""

import sys
import time
from pathlib import Path

from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers.strategies import Document, read_document

DEFAULT = Path(__file__).parents[2] / "shared/sources"


def in_grade(grade):
    return lambda statement: grade in statement.grades


def everything(statement):
    return True


def coded(statement):
    return bool(statement.code)


# What was counted, how to pick it from the statements, and the count that the documents' own record states.
COUNTS = {
    "bncc/computacao.json": [("all", everything, 141)],
    "bncc/educacao-infantil.json": [("all", everything, 93)],
    "bncc/ensino-fundamental.json": [("all", everything, 1304)],
    "bncc/ensino-medio.json": [("all", everything, 183)],
    "bncc/estrutura.json": [("names only", everything, 0)],
    "case/case-v1p0-cfpackage-schema.json": [("a schema", everything, 0)],
    "case/ccss-math-2010.json": [("standards and components", everything, 517)],
    "case/teks-111-math.json": [
        ("885 expectations, less 2 that stand in an introduction", everything, 883),
        ("grade 1", in_grade(1), 50),
        ("grade 6", in_grade(6), 58),
    ],
    "ccss/CC-literacy-0.8.0.json": [("distinct codes", everything, 999)],
    "ccss/allStandards.csv": [("CCSS and NGSS", everything, 989 + 517 + 188)],
    "ccss/ela.xml": [("distinct codes", everything, 989)],
    "ccss/math.xml": [("all", everything, 517)],
    "de-bayern/gymnasium-7-mathematik.html": [("all", everything, 32)],
    "de-berlin-brandenburg/ma.xml": [("all", everything, 233)],
    "de-bw/BP2016BW_ALLG_GYM_E1.V2.pdf": [
        ("numbered items, placeholders included", everything, 424),
        ("grades 5-6", in_grade(5), 83),
    ],
    "de-hamburg/a-teil-dl-data.pdf": [("HTML named .pdf", everything, 0)],
    "de-nrw/klp-entwurf_vb_sii_gost_biologie.pdf": [
        ("bullets", lambda statement: not statement.code, 117),
        ("distinct codes", coded, 51),
    ],
    "de-nrw/klp-entwurf_vb_sii_gost_geographie.pdf": [("bullets", everything, 237)],
    "ngss/NGSS.xml": [("performance expectations", everything, 208)],
    "uk-england/History_KS3_2013.pdf": [("content items", everything, 7)],
    "uk-england/Mathematics_KS1-2_2021.pdf": [("years 1-6, as counted on the web page", everything, 223)],
    "uk-england/Mathematics_KS3_2021.pdf": [
        ("content items", lambda statement: "Subject content" in statement.headings, 65)
    ],
    "uk-england/mathematics-programmes-of-study.html": [
        *((f"year {year}", in_grade(year), true) for year, true in enumerate((18, 34, 33, 42, 47, 49), 1)),
        ("key stage 3", in_grade(7), 83),
        ("key stage 4: 76 items, less 2 that describe the document", in_grade(10), 74),
    ],
    "uk-wales/mathematics-statements-of-what-matters.html": [("statements", everything, 4)],
    "us-states/michigan-science.pdf": [("distinct codes", everything, 215)],
    "us-states/texas-math-grade-1-breakouts.pdf": [("expectations", everything, 50)],
    "us-states/virginia-science-2010.pdf": [("standards", everything, 126)],
}


def measure(path):
    """The statements, the CPU seconds, and the code of the refusal if there was one."""
    started = time.process_time()
    try:
        statements, refusal = read_document(Document(path.read_bytes(), path.name)).statements, ""
    except SourceFailure as failure:
        statements, refusal = (), failure.problem.code
    return statements, time.process_time() - started, refusal


def count(statements, what, picks):
    picked = list(filter(picks, statements))
    return len({statement.code for statement in picked} if what == "distinct codes" else picked)


def main():
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else DEFAULT
    print("| Document | Counted | Found | True | Off | CPU s |\n|---|---|--:|--:|--:|--:|")
    for path in sorted(folder.glob("*/*")):
        name = path.relative_to(folder).as_posix()
        statements, seconds, refusal = measure(path)
        for what, picks, true in COUNTS.get(name, [("no count is known", everything, None)]):
            found = count(statements, what, picks)
            off = f"{found / true - 1:+.1%}" if true and found != true else ""
            what += f" (refused: {refusal})" if refusal else ""
            print(f"| {name} | {what} | {found} | {'' if true is None else true} | {off} | {seconds:.2f} |")


if __name__ == "__main__":
    main()
