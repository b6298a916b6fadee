"""The pictures that a Markdown file may load: files in its own folder, or below it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from examloom_contracts.errors import Refusal
from examloom_document.blocks import Block, Picture, Quote
from examloom_document.scanning import scan
from examloom_document.source import MAX_BYTES, decode, split_front_matter

MAX_PICTURES = 300
MAX_PICTURE_BYTES = 50 * 2**20
_SUFFIXES = frozenset({".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"})


def own_pictures(markdown: Path) -> dict[str, Path]:
    """By the path that the document writes. Addresses and links out of the folder are left out."""
    with markdown.open("rb") as file:
        body = split_front_matter(decode(file.read(MAX_BYTES + 1), markdown.name)).body
    folder = markdown.parent.resolve()
    found = {path: own for path in dict.fromkeys(_paths(scan(body))) if (own := _inside(folder, path))}
    if len(found) > MAX_PICTURES or sum(path.stat().st_size for path in found.values()) > MAX_PICTURE_BYTES:
        raise Refusal(
            "too_many_pictures",
            f"{markdown.name} has more than {MAX_PICTURES} pictures or {MAX_PICTURE_BYTES >> 20} MiB of them."
            " Split it, or use smaller pictures.",
        )
    return found


def _paths(blocks: Sequence[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Picture):
            yield block.path
        elif isinstance(block, Quote):
            yield from _paths(block.blocks)


def _inside(folder: Path, written: str) -> Path | None:
    try:
        path = (folder / unquote(written).replace("\\", "/")).resolve()
        usable = path.is_relative_to(folder) and path.suffix.lower() in _SUFFIXES and path.is_file()
    except (OSError, ValueError, RuntimeError):
        return None
    return path if usable else None
