"""The lines of a scanned PDF, through the tesseract program."""

import csv
import os
import re
import shutil
import statistics
import subprocess
from dataclasses import replace
from itertools import groupby

import pypdfium2

from examloom_contracts.base import Language
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers.pdf.lines import Line
from examloom_fetcher.readers.wording import clean

MOST_PAGES = 60
_LONGEST_SIDE = 2600
_PACKS = {"de": "deu", "en": "eng", "pt": "por"}
# What tesseract makes of a bullet.
_BULLET = re.compile(r"^[e¢©®«»*+=°\"“”.m®@]{1,2}$")


def scanned_lines(document: pypdfium2.PdfDocument, language: Language) -> list[Line]:
    if not shutil.which("tesseract"):
        raise SourceFailure(
            "needs_ocr",
            "The PDF has no text, only pictures of pages. Install tesseract (Debian: tesseract-ocr and "
            f"tesseract-ocr-{_PACKS[language]}), or use a PDF with text.",
        )
    if len(document) > MOST_PAGES:
        message = f"A scan is read up to {MOST_PAGES} pages. Save the pages for this grade as their own PDF."
        raise SourceFailure("too_large", message)
    pack = _PACKS[language] if _PACKS[language] in _tesseract("--list-langs").split() else "eng"
    lines = [line for number, page in enumerate(document, 1) for line in _page_lines(page, number, pack)]
    # Measured heights vary from line to line, while later steps compare sizes for equality.
    body = statistics.median(line.size for line in lines) if lines else 0
    return [replace(line, size=round(line.size if line.size > 1.22 * body else body)) for line in lines]


def _tesseract(*arguments: str, picture: bytes = b"") -> str:
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(["tesseract", *arguments], input=picture, capture_output=True, env=environment)
    if done.returncode:
        raise SourceFailure("needs_ocr", "tesseract failed. Check that its language data is installed.")
    return done.stdout.decode(errors="replace")


def _page_lines(page: pypdfium2.PdfPage, number: int, pack: str) -> list[Line]:
    scale = _LONGEST_SIDE / max(*page.get_size(), 1)
    bitmap = page.render(scale=scale, grayscale=True)
    # Rows are padded to the stride, which only widens the right margin.
    picture = b"P5 %d %d 255\n" % (bitmap.stride, bitmap.height) + bytes(bitmap.buffer)
    table = _tesseract("-", "-", "-l", pack, "--psm", "4", "--dpi", "220", "tsv", picture=picture)
    rows = csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    words = (row for row in rows if (row["text"] or "").strip())
    lines = []
    for _, group in groupby(words, lambda row: (row["block_num"], row["par_num"], row["line_num"])):
        row = list(group)
        texts = [word["text"] for word in row]
        lefts, tops, widths, heights = (
            [int(w[key]) / scale for w in row] for key in ("left", "top", "width", "height")
        )
        if len(row) > 1 and _BULLET.match(texts[0]) and lefts[1] - lefts[0] - widths[0] > 0.6 * max(heights):
            texts[0] = "•"
        baseline = statistics.median_low(top + height for top, height in zip(tops, heights, strict=True))
        # tesseract's boxes are sometimes far too tall, which the width of the letters gives away.
        size = min((baseline - min(tops)) / 0.73, 2.2 * sum(widths) / len("".join(texts)))
        if text := clean(" ".join(texts)):
            share = baseline / page.get_height()
            lines.append(Line(text, number, lefts[0], lefts[-1] + widths[-1], baseline, size, height=share))
    return lines
