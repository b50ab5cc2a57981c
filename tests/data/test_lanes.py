import asyncio
import gc
import threading
import weakref

import pytest

from data import lanes
from rules.refusal import Refusal


async def test_one_member_cannot_fill_a_lane():
    lane, released = lanes.Lane(2), threading.Event()

    async def run(member, work):
        lanes.member.set(member)
        return await lane.run(work)

    flood = [asyncio.create_task(run(1, released.wait)) for _ in range(10)]
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(10):
            assert await run(2, lanes.member.get) == 2
    finally:
        released.set()
        await asyncio.gather(*flood)


def test_full_collections_wait_for_the_last_file_and_then_go_on():
    usual = gc.get_threshold()
    with lanes.holding_a_whole_file():
        with pytest.raises(Refusal), lanes.holding_a_whole_file():
            raise Refusal("not-text")
        assert gc.get_threshold() == (*usual[:2], 10**9)
    assert gc.get_threshold() == usual


async def test_a_refused_job_lets_go_of_what_it_built():
    class Large:
        pass

    built = []

    def job():
        large = Large()
        built.append(weakref.ref(large))
        raise Refusal("record-too-long")

    with pytest.raises(Refusal) as refused:
        await lanes.FILES.run(job)
    assert (refused.value.code, built[0]()) == ("record-too-long", None)
