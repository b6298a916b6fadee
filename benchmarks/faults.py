"""The long fault run: python -m benchmarks.faults [--in-flight 500] [--nodes 3] [--seed 1]"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from tests.support.faults import run_trial


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--in-flight", type=int, default=500)
    parser.add_argument("--nodes", type=int, choices=(1, 3), default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the logs and the stores")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        ledger = asyncio.run(run_trial(folder, options.in_flight, options.nodes, options.seed, patience=3600))
    for fault, open_requests in ledger.faults:
        print(f"{fault:<22} with {open_requests} requests in flight")
    print(f"{len(ledger.accepted)} accepted, {dict(ledger.statuses)}, in {ledger.seconds:.0f} s")
    print("\n".join([f"{len(ledger.violations)} violations", *ledger.violations]))
    return 1 if ledger.violations else 0


if __name__ == "__main__":
    sys.exit(main())
