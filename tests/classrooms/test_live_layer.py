import asyncio
from concurrent.futures import ThreadPoolExecutor

from classrooms.live.news.layer import OneProcessLayer


def run(coroutine):
    """In a thread, since a browser test may have left a loop running in this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, 10)).result()


def test_a_screen_that_stops_reading_loses_news_and_holds_up_no_other():
    news = OneProcessLayer(capacity=2)

    async def lesson():
        await news.group_add("table", "stuck")
        await news.group_add("table", "reading")
        read = []
        for revision in range(5):
            await news.group_send("table", {"revision": revision})
            read.append((await news.receive("reading"))["revision"])
        return read

    assert run(lesson()) == [0, 1, 2, 3, 4]
    assert news.channels["stuck"].qsize() == 2


def test_nothing_is_left_of_a_screen_that_has_gone():
    news = OneProcessLayer()

    async def lesson():
        await news.group_add("table", "gone")
        await news.group_send("table", {"revision": 1})
        await news.group_discard("table", "gone")
        await news.group_send("table", {"revision": 2})

    run(lesson())
    assert not news.groups
    assert not news.channels
