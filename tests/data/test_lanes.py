import asyncio
import threading

from data import lanes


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
