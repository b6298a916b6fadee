"""How often the Bloom classifier agrees with the coder of a public set of university learning objectives.

    python benchmarks/bloom.py [../shared/eval/bloom-objectives/objectives.jsonl]

Only the odd lines may be looked at while the rules are written; the even lines are held out.
"""

import json
import sys
from pathlib import Path

from examloom_fetcher.bloom import bloom_level

DEFAULT = Path(__file__).parents[2] / "shared/eval/bloom-objectives/objectives.jsonl"


def accuracy(rows):
    """An objective with no known verb counts as wrong."""
    return sum(bloom_level(row["text"], "en") in row["levels"] for row in rows) / len(rows)


def main():
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else DEFAULT
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    print("| Lines | With one level | Accuracy | All | Among their levels |\n|---|--:|--:|--:|--:|")
    for name, part in (("odd (development)", rows[::2]), ("even (held out)", rows[1::2]), ("all", rows)):
        single = [row for row in part if len(row["levels"]) == 1]
        print(f"| {name} | {len(single)} | {accuracy(single):.1%} | {len(part)} | {accuracy(part):.1%} |")


if __name__ == "__main__":
    main()
