import asyncio
import os
import signal
import subprocess
import sys

import psutil
import pytest

from examloom_contracts.errors import Refusal
from examloom_renderer.orders import PrintOrder
from examloom_renderer.presses import Presses, PressFailed
from tests.support.hosting import eventually

ORDER = PrintOrder("test.md", b"# Test")
PARENT = """
import asyncio, sys
from examloom_renderer.app import presses

async def main():
    await presses.start(1)
    print(presses.process_ids[0], "weasyprint" in sys.modules, flush=True)
    await asyncio.sleep(600)

asyncio.run(main())
"""


def has_ended(process_id):
    try:
        return psutil.Process(process_id).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_a_press_that_dies_is_replaced_and_a_refusal_leaves_it_running():
    presses = Presses()
    await presses.start(1)
    try:
        (first,) = presses.process_ids
        running = asyncio.create_task(presses.run(ORDER))
        await asyncio.sleep(0)
        os.kill(first, signal.SIGKILL)
        with pytest.raises(PressFailed):
            await running
        (second,) = presses.process_ids
        with pytest.raises(Refusal, match="nothing to print"):
            await presses.run(PrintOrder("test.md", b""))
        assert (await presses.run(ORDER)).pages == 1
        assert presses.process_ids == [second] != [first]
    finally:
        await presses.stop()
    assert has_ended(second)


async def test_a_press_that_hangs_is_replaced():
    presses = Presses(time_limit=0.2)
    await presses.start(1)
    try:
        (first,) = presses.process_ids
        os.kill(first, signal.SIGSTOP)
        with pytest.raises(Refusal, match="took longer"):
            await presses.run(ORDER)
        assert has_ended(first)
        assert len(presses.process_ids) == 1
    finally:
        await presses.stop()


def test_a_press_ends_when_its_parent_is_killed_and_the_parent_never_loads_weasyprint():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE, text=True) as parent:
        child, loaded = parent.stdout.readline().split()
        parent.kill()
    asyncio.run(eventually(lambda: has_ended(int(child))))
    assert loaded == "False"
