"""Prints the sheet and the key for every topic that `examloom topics` lists, and checks their layout.

`python -m benchmarks.layout [--sample 40]`. A topic that several classes of a country share is printed for
one of them, drawn at random. The exit status is 1 on any fault.
"""

import argparse
import gc
import json
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

from examloom_contracts.errors import Refusal
from examloom_renderer.themes import themes
from tests.support.designed import designed, print_orders
from tests.support.layout import examined


def listed(wanted: str, random: Random) -> list[dict[str, object]]:
    command = [sys.executable, "-m", "examloom", "topics", "--json"]
    rows = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    random.shuffle(rows)
    by_topic = {(row["country"], row["topic"]): row for row in rows if wanted.lower() in row["topic"].lower()}
    return random.sample(list(by_topic.values()), len(by_topic))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="so many topics, drawn at random")
    parser.add_argument("--topic", default="", help="only topics that contain this")
    parser.add_argument("--theme", choices=list(themes()), help="by default each in turn")
    parser.add_argument("--duration", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the PDFs")
    options = parser.parse_args()
    rows = listed(options.topic, Random(options.seed))
    chosen = rows[: options.sample]
    pages: dict[str, Counter[int]] = {"sheet": Counter(), "key": Counter()}
    filled: dict[str, list[float]] = {"sheet": [], "key": []}
    faulty = undesigned = 0
    gc.set_threshold(200_000)
    for number, row in enumerate(chosen):
        theme = options.theme or list(themes())[number % len(themes())]
        request = row | {"theme": theme, "seed": options.seed + number, "duration": options.duration}
        try:
            orders = print_orders(designed(**request))
        except Refusal as refusal:
            undesigned += 1
            print(f"{number} refused {request}: {refusal}")
            continue
        for kind, order in zip(pages, orders, strict=True):
            faults, pdf, used = examined(order)
            pages[kind][len(used)] += 1
            filled[kind] += used[:-1]
            faulty += bool(faults)
            if faults or min(used[:-1], default=1) < 0.4:
                print(f"{number} {kind} {request}: {faults[:4] or 'a page is mostly empty'}")
            if options.keep:
                options.keep.mkdir(parents=True, exist_ok=True)
                (options.keep / f"{number}_{kind}.pdf").write_bytes(pdf)
    print(f"{len(chosen)} of {len(rows)} topics, {undesigned} refused: {faulty} PDFs with a fault")
    for kind, shares in filled.items():
        print(f"{kind}: PDFs by pages {dict(sorted(pages[kind].items()))}")
        if shares:
            print(f"  pages before the last are {statistics.mean(shares):.0%} full on average")
    return 1 if faulty or undesigned else 0


if __name__ == "__main__":
    sys.exit(main())
