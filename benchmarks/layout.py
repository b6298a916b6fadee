"""Prints the sheet and the key for rows of `examloom topics`, and checks their layout.

`python -m benchmarks.layout --sample 40`; without `--sample` every row. The exit status is 1 on any fault.
"""

import argparse
import gc
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from examloom_contracts.errors import Refusal
from examloom_renderer.printing import print_sheet
from examloom_renderer.themes import themes
from tests.support.designed import designed, print_orders
from tests.support.layout import layout_faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="so many rows, drawn at random")
    parser.add_argument("--topic", default="", help="only rows whose topic contains this")
    parser.add_argument("--theme", choices=list(themes()), help="by default each in turn")
    parser.add_argument("--duration", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the PDFs")
    options = parser.parse_args()
    listing = subprocess.run(
        [sys.executable, "-m", "examloom", "topics", "--json"], capture_output=True, check=True
    )
    rows = [row for row in json.loads(listing.stdout) if options.topic.lower() in row["topic"].lower()]
    chosen = Random(options.seed).sample(rows, min(options.sample or len(rows), len(rows)))
    pages: dict[str, Counter[int]] = {"sheet": Counter(), "key": Counter()}
    seconds: dict[str, list[float]] = {"sheet": [], "key": []}
    faulty = undesigned = 0
    for number, row in enumerate(chosen):
        theme = options.theme or list(themes())[number % len(themes())]
        request = row | {"theme": theme, "seed": options.seed + number, "duration": options.duration}
        try:
            orders = print_orders(designed(**request))
        except Refusal:
            undesigned += 1
            continue
        for kind, order in zip(pages, orders, strict=True):
            faults, pdf = layout_faults(order)
            # As in a press, which collects between orders.
            gc.disable()
            started = time.process_time()
            try:
                count = print_sheet(order).pages
                seconds[kind].append((time.process_time() - started) / count)
                pages[kind][count] += 1
            except Refusal as refusal:
                faults.append(refusal.problem.message)
            gc.enable()
            faulty += bool(faults)
            if faults:
                print(f"{number} {kind} {request}: {faults[:4]}")
            if options.keep:
                options.keep.mkdir(parents=True, exist_ok=True)
                (options.keep / f"{number}_{kind}.pdf").write_bytes(pdf)
    print(
        f"{len(chosen)} of {len(rows)} rows, {undesigned} refused by the designer: {faulty} PDFs with a fault"
    )
    for kind, times in seconds.items():
        if times:
            counts, median = dict(sorted(pages[kind].items())), 1000 * statistics.median(times)
            print(f"{kind}: PDFs by pages {counts}, median {median:.0f} ms of CPU a page")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
