import asyncio
from dataclasses import replace

import odyssey
from odyssey.bots.workers.sights import Sight
from odyssey.server.advisers import Advisers
from odyssey.server.batches import Batches
from odyssey.server.encoding import encode
from odyssey.server.settings import Limits


def halve_together(numbers, retries=True, most_a_trip=None):
    """Each number's half or its error, and the trips that were made."""
    trips = []

    async def halve(batch):
        trips.append(batch)
        if any(number % 2 for number in batch):
            raise ValueError("odd")
        return [number // 2 for number in batch]

    async def ask_all():
        batches = Batches(halve, lambda error: retries, most_a_trip)
        return await asyncio.gather(*map(batches.run, numbers), return_exceptions=True)

    return [str(outcome) for outcome in asyncio.run(ask_all())], trips


def test_those_that_wait_share_a_trip_and_each_gets_its_own_outcome():
    assert halve_together([8, 2, 6]) == (["4", "1", "3"], [[8, 2, 6]])
    assert halve_together([8, 2, 6], most_a_trip=2) == (["4", "1", "3"], [[8, 2], [6]])


def test_one_bad_item_fails_alone():
    assert halve_together([8, 3, 6]) == (["4", "odd", "3"], [[8, 3, 6], [8], [3], [6]])


def test_a_fault_of_the_whole_trip_is_not_tried_again():
    assert halve_together([8, 3], retries=False) == (["odd", "odd"], [[8, 3]])


def test_a_trip_that_never_ends_can_be_abandoned():
    async def abandoned():
        begun = asyncio.Event()

        async def hang(batch):
            begun.set()
            await asyncio.Event().wait()

        batches = Batches(hang, lambda error: True, most_a_trip=1)
        asking = asyncio.gather(batches.run(1), batches.run(2), return_exceptions=True)
        await begun.wait()
        assert batches.unfinished == 2
        await batches.abandon()
        return await asking

    assert [type(outcome) for outcome in asyncio.run(abandoned())] == [asyncio.CancelledError] * 2


def test_seats_that_ask_together_get_their_own_aids_beside_one_that_cannot_be_worked_out():
    game = odyssey.load("2001", players=3)
    seen = [game.new_state(1).observe(seat) for seat in (1, 2)]
    first, second = (
        Sight(game.setup_text, one.seat, encode(one.view), b"\n".join(map(encode, one.events)), [], ("t", one.seat, 0))
        for one in seen
    )

    async def ask_all():
        advisers = Advisers(Limits())
        try:
            sights = first, replace(first, view=b"{}"), second
            return await asyncio.gather(*map(advisers.aids, sights), return_exceptions=True)
        finally:
            await advisers.close()

    firsts, broken, seconds = asyncio.run(ask_all())
    assert [firsts, seconds] == [game.aids.aids(game, one) for one in seen] and firsts != seconds
    assert broken.status == 409
