"""Python's garbage collector, in a process of our own."""

import gc


def collect_less_often() -> None:
    """At its usual pace it walks the libraries again and again while they load, and finds nothing."""
    gc.set_threshold(50_000, 10, 10)
