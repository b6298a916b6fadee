"""Writes the published documents to a folder, unless they would break what it holds."""

import json
import sys
from pathlib import Path

from examloom.published.compatibility import breaks
from examloom.published.documents import documents


def write(folder: Path) -> list[str]:
    fresh = {folder / name: document for name, document in documents().items()}
    earlier = {path: json.loads(path.read_bytes()) for path in fresh if path.exists()}
    broken = [fault for path, old in earlier.items() for fault in breaks(old, fresh[path], path.name)]
    for path, document in fresh.items() if not broken else ():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(document, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    return broken


if __name__ == "__main__":
    sys.exit("\n".join(write(Path(sys.argv[1]))) or 0)
