"""What the speed is measured against: LaTeX as the baseline, and WeasyPrint alone as the floor."""

import gc
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from examloom import Created

SOURCES = ("markdown", "markdown_key")


def baseline_seconds(tests: list[Created]) -> float:
    """The median time that pandoc with xelatex takes to typeset a test and then its key."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        # The first round only warms the font cache.
        for test in [tests[0], *tests]:
            started = time.perf_counter()
            for role in SOURCES:
                command = [
                    "pandoc",
                    "--from=gfm",
                    "--pdf-engine=xelatex",
                    "-o",
                    f"{folder}/out.pdf",
                    test.paths[role],
                ]
                subprocess.run(command, check=True, capture_output=True, cwd=test.paths[role].parent)
            times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def floor_seconds(tests: list[Created]) -> tuple[float, float]:
    """The mean CPU time of one warm pass of plain WeasyPrint over a test's two documents, and their pages."""
    from examloom_renderer import engine, fitting
    from examloom_renderer.orders import PrintOrder
    from examloom_renderer.printing import typeset

    passes, documents = {}, []

    def noting(*arguments: object) -> object:
        document = engine.lay_out(*arguments)
        passes[id(document)] = arguments
        return document

    fitting.lay_out = noting
    for path in (test.paths[role] for test in tests for role in SOURCES):
        chosen = typeset(PrintOrder(path.name, path.read_bytes(), _figures(path), None, None))[1]
        documents.append(passes[id(chosen)])
    fitting.lay_out = engine.lay_out

    seconds, pages = 0.0, 0
    # Without the garbage collector, as in a press: its time would raise the floor.
    gc.disable()
    with engine.shortcuts.bare():
        engine.to_pdf(engine.lay_out(*documents[0]))
        for arguments in documents:
            started = time.process_time()
            document = engine.lay_out(*arguments)
            engine.to_pdf(document)
            seconds, pages = seconds + time.process_time() - started, pages + len(document.pages)
            gc.collect(1)
    gc.enable()
    return seconds / len(tests), pages / len(tests)


def _figures(markdown: Path) -> dict[str, bytes]:
    return {f"figures/{path.name}": path.read_bytes() for path in markdown.parent.glob("figures/*")}
