"""People before bots: who gets a worker, how long a bot may think, and when its step is shown."""

import asyncio
import random
import time
from contextlib import ExitStack
from itertools import islice

import pytest

import odyssey
from odyssey.server.bots.load import LEAST_THINKING, Load, urgency_of
from odyssey.server.bots.pace import is_secret, timing_of
from odyssey.server.bots.pool import Pool, Urgency
from tests.conformance.harness import random_moves
from tests.conformance.test_secrecy import twins
from tests.server.clients import create, ok, refused
from tests.server.planting import mid_turn, moment, plant, seated_draft, two_at_once
from tests.server.serving import ServerThread, eventually

PLAYER, WATCHER, NOBODY = Urgency


def timing(state, seat, bot="expert", pace="normal", first_step=True):
    document = seated_draft(state, {seat: bot}, pace=pace)[0].document
    document.seats[seat].first_step = first_step
    return timing_of(0.8, document, state, seat)


def served(size, jobs):
    """The order in which (urgency, due) jobs get a worker, and the most that had one at once."""

    async def run():
        pool, order, busy, most = Pool(size, 1), [], set(), 0

        async def work(number, urgency, due):
            nonlocal most
            async with pool.desk(urgency, due):
                order.append(number)
                busy.add(number)
                await asyncio.sleep(0)
                most = max(most, len(busy))
                busy.remove(number)

        await asyncio.gather(*(work(number, *job) for number, job in enumerate(jobs)))
        assert pool.jobs == 0
        return order, most

    return asyncio.run(run())


def test_a_bot_that_a_person_waits_for_goes_first_and_then_the_one_that_is_due_soonest():
    jobs = [(NOBODY, 0), (NOBODY, 1), (WATCHER, 2), (PLAYER, 9), (PLAYER, 8)]
    assert served(1, jobs) == ([0, 4, 3, 2, 1], 1)


def test_unwatched_tables_leave_a_worker_free():
    assert served(3, [(NOBODY, 0)] * 5)[1] == 2
    assert served(3, [(NOBODY, 0)] * 5 + [(PLAYER, 9)])[0][:3] == [0, 1, 5]


def test_a_job_that_gives_up_its_place_costs_the_pool_no_worker():
    async def run():
        pool = Pool(1, 1)

        async def sit():
            async with pool.desk():
                pass

        async with pool.desk():
            early, late = asyncio.create_task(sit()), asyncio.create_task(sit())
            await asyncio.sleep(0)
            early.cancel()
        late.cancel()  # It has been called, and has not yet woken.
        await asyncio.gather(early, late, return_exceptions=True)
        await asyncio.wait_for(sit(), 30)
        assert pool.jobs == 0

    asyncio.run(run())


def test_a_table_is_urgent_by_who_waits_for_it(tmp_path):
    with ServerThread(tmp_path / "tables.db", pace=60) as server:
        tables = server.services.hall.tables
        assert urgency_of(tables[create(server, "2001", ["bot:random", "human", "human"]).id]) == PLAYER
        bots = create(server, "2001", ["bot:random"] * 3)
        assert urgency_of(tables[bots.id]) == NOBODY
        with bots.watcher.socket():
            eventually(lambda: urgency_of(tables[bots.id]) == WATCHER)


def allowance(urgency, stepping, waiting=0):
    load = Load(1)
    with ExitStack() as steps:
        for each in stepping:
            steps.enter_context(load.step(each, searches=True))
        return load.allowance(urgency, 1.0, waiting)


def test_under_load_bots_think_less_but_unwatched_tables_take_nothing_from_people():
    assert allowance(PLAYER, [PLAYER]) == allowance(PLAYER, [PLAYER] + [NOBODY] * 20) == 1
    assert LEAST_THINKING < allowance(PLAYER, [PLAYER] * 10, waiting=4) < allowance(PLAYER, [PLAYER] * 10) < 1
    assert allowance(PLAYER, [PLAYER] * 500) == LEAST_THINKING
    assert allowance(NOBODY, [NOBODY]) == 1


def test_an_unwatched_bot_thinks_briefly_while_people_are_playing():
    load = Load(1)
    with load.step(PLAYER, searches=False):
        pass
    with load.step(NOBODY, searches=True):
        assert load.allowance(NOBODY, 1.0, 0) <= 0.1


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_a_bots_timing_ignores_how_many_choices_it_had(game, bot):
    state, rng = odyssey.load(game, players=3).new_state(3), random.Random(3)
    timings, counts = set(), set()
    while state.result() is None and len(counts) < 6:
        seat = state.to_act()[0]
        if len(state.to_act()) == 1 and not state.decision(seat)["forced"]:
            counts.add(len(state.legal_actions(seat)))
            timings.add(timing(state, seat, bot))
        state.apply(seat, rng.choice(state.legal_actions(seat)))
    (only,) = timings
    assert len(counts) > 3 and only.pause >= max(0.8, 1 if bot == "expert" else 0)


def test_a_bots_timing_is_the_same_with_any_other_hand_or_programme(game):
    state, rng, differed = odyssey.load(game, players=3).new_state(5), random.Random(5), 0
    for seat, _ in islice(random_moves(state, rng), 0, 240, 4):
        true, false = twins(state, (seat + 1) % 3, rng)
        assert timing(true, seat) == timing(false, seat)
        differed += true.legal_actions(seat) != false.legal_actions(seat)
    assert differed


def test_the_later_steps_of_a_turn_are_brisk_and_still_outlast_the_thinking(game):
    state, (seat, _) = moment(game, mid_turn)
    later = timing(state, seat, first_step=False)
    assert 0 < later.thinking < later.pause <= 0.5


@pytest.mark.parametrize("allowed", [1.5, 0.2, LEAST_THINKING])
def test_any_run_of_secret_steps_is_shown_at_the_same_moment(allowed):
    state, ((seat, _), _) = moment("stress-botics", two_at_once)
    together, spent, moments = timing(state, seat), 0.0, set()
    for taken in range(10):
        moments.add(together.shown_after(allowed, spent))
        spent += together.time_for_next(allowed, spent, taken) + 0.01
    (shown,) = moments
    assert spent <= shown < together.shown_after(allowed, shown + 0.01) == together.shown_after(allowed, shown + 0.2)


def test_a_secret_step_is_one_of_which_the_table_sees_nothing():
    state, ((seat, action), _) = moment("stress-botics", two_at_once)
    public, (actor, move) = moment("stress-botics", mid_turn)
    for before, who, name, secret in ((state, seat, action, True), (public, actor, move, False)):
        bare = before.game.restore(before.snapshot())
        assert is_secret(bare, who, before.game.parse_action(name)) == secret


def test_each_of_several_bots_that_choose_at_once_waits_out_its_whole_time(tmp_path):
    state, _ = moment("stress-botics", two_at_once)
    bots = state.to_act()[:2]
    whole = timing(state, bots[0], pace="fast")
    with ServerThread(tmp_path / "tables.db", pace=0.8) as server:
        began = time.time()
        party = plant(server, state, dict.fromkeys(bots, "expert"), pace="fast")
        party.watcher.wait_for(lambda table: not set(bots) & set(table["waiting"]))
        assert time.time() - began >= 2 * whole.shown_after(whole.thinking, 0)
        assert server.metric("odyssey_bot_thinking_seconds_count") > 2


def test_a_bot_waits_its_tables_pace_before_moving(tmp_path):
    with ServerThread(tmp_path / "tables.db", pace=0.6) as server:
        began = time.time()
        party = create(server, "2001", ["bot:random", "human", "human"], settings={"pace": "slow"})
        dealt = party.watcher.table()["event_count"]
        party.watcher.wait_for(lambda table: table["event_count"] > dealt)
        assert time.time() - began >= 1.49


def test_a_player_or_the_host_changes_the_pace_and_the_table_is_told(server):
    party = create(server, "2001")
    assert party.watcher.table()["settings"]["pace"] == "normal"
    for holder, pace in ((party.seats[1], "fast"), (party.host, "slow")):
        ok(holder.request("PUT", "/pace", json={"pace": pace}))
        assert party.watcher.table()["settings"]["pace"] == pace
        assert party.watcher.events()[-1]["what"] == "pace"
    refused(party.watcher.request("PUT", "/pace", json={"pace": "fast"}), 403)
    refused(party.host.request("PUT", "/pace", json={"pace": "warp"}), 422)
