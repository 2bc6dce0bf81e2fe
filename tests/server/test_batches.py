import asyncio

from odyssey.server.batches import Batches


def halve_together(numbers, may_be_one_items):
    """Each number's half or its error, and the trips that were made."""
    trips = []

    async def halve(batch):
        trips.append(batch)
        if any(number % 2 for number in batch):
            raise ValueError("odd")
        return [number // 2 for number in batch]

    async def ask_all():
        batches = Batches(halve, lambda error: may_be_one_items)
        return await asyncio.gather(*map(batches.run, numbers), return_exceptions=True)

    return [str(outcome) for outcome in asyncio.run(ask_all())], trips


def test_those_that_wait_share_a_trip_and_each_gets_its_own_outcome():
    assert halve_together([8, 2, 6], True) == (["4", "1", "3"], [[8, 2, 6]])


def test_one_bad_item_fails_alone():
    assert halve_together([8, 3, 6], True) == (["4", "odd", "3"], [[8, 3, 6], [8], [3], [6]])


def test_a_fault_of_the_whole_trip_is_not_tried_again():
    assert halve_together([8, 3], False) == (["odd", "odd"], [[8, 3]])
