"""A press: the child process that holds WeasyPrint. Orders and replies go through its pipes."""

import gc
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from typing import BinaryIO

from examloom_renderer.orders import LENGTH, MergeOrder, Order, Printed, PrintOrder

_PROOF = r"""# Examloom

**Name:** ______ **Date:** ______

## Question 1 [2 points]

a) *Solve* $\frac{x}{2} = 3$. [2 points]

______
"""


def _listen(orders: "queue.Queue[Order]") -> None:
    """The pipe closes however the parent ends, and the press ends with it, even in the middle of a page."""
    # Not `sys.stdin`, whose lock a waiting thread would hold while the interpreter shuts down.
    with open(0, "rb", closefd=False) as pipe:
        while len(header := pipe.read(LENGTH.size)) == LENGTH.size:
            (length,) = LENGTH.unpack(header)
            if len(body := pipe.read(length)) < length:
                break
            orders.put(pickle.loads(body))
    os._exit(0)


def _fulfil(order: Order) -> Printed | Exception | str:
    """A string is the traceback of a fault."""
    from examloom_contracts.errors import Refusal
    from examloom_renderer.class_set import merge

    try:
        from examloom_renderer.printing import print_sheet
    except OSError as error:
        message = f"A library for printing is missing ({str(error)[:80]}). Run `examloom setup`."
        return Refusal("missing_library", message, bad_request=False)
    try:
        return merge(order.pdfs) if isinstance(order, MergeOrder) else print_sheet(order)
    except Refusal as refusal:
        return refusal
    except Exception:
        return traceback.format_exc()


def _serve(orders: "queue.Queue[Order]", replies: BinaryIO) -> None:
    # Typesetting makes a great many objects; they are collected between orders, while nobody waits.
    gc.disable()
    _fulfil(PrintOrder("proof.md", _PROOF.encode()))
    gc.freeze()
    while True:
        body = pickle.dumps(_fulfil(orders.get()))
        replies.write(LENGTH.pack(len(body)) + body)
        replies.flush()
        gc.collect()


def main() -> None:
    # Ctrl-C reaches the whole process group, but the parent decides when the work in hand is over.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    orders: queue.Queue[Order] = queue.Queue()
    threading.Thread(target=_listen, args=(orders,), daemon=True).start()
    _serve(orders, replies)


if __name__ == "__main__":
    main()
