"""Sampled worlds, against a slow and exact account of what a seat could believe."""

import random
from collections import Counter
from itertools import product

import pytest

import odyssey
from odyssey.bots.conversation import converse
from odyssey.bots.expert import expertise
from odyssey.bots.playing import seat_bots
from odyssey.core.events import Event
from odyssey.core.rng import seeded
from odyssey.games.hal.bots.knowledge.seen_table import seen_table
from odyssey.games.hal.bots.knowledge.worlds import Belief
from tests.games.hal.kit import check_conserved
from tests.games.hal.scenes import edition_with, logic, member, pinned_game, scene

FEW_CARDS = {f"crew.cards.repair-{kind}": 0 for kind in ("life", "gravity", "memory", "comms")}
FEW_CARDS |= {"crew.cards.repair-wild": 1, "crew.cards.recover": 1, "crew.cards.cancel": 0, "crew.cards.open": 0}
FEW_CARDS |= {"hal.cards.target": 9, "hal.cards.lip-read": 0}
SMALL_DECK = [*logic(7, 8, 9, 10, 11, 12), "repair-wild", "recover"]
DECK, DISCARDS = -2, -1


def worlds(state, seat, count, seed=0):
    guide, rng = expertise(state.game, seed).guide(state.observe(seat)), seeded(seed)
    return [guide.sample(rng).position() for _ in range(count)]


def places_in(position):
    """Where each of the small deck's cards is: a seat's hand, the deck or the discards."""
    piles = {seat: one["hand"] for seat, one in enumerate(position["crew"], 1)}
    piles |= {DECK: position["crew_cards"]["deck"], DISCARDS: position["crew_cards"]["discard"]}
    return tuple(next(place for place in piles if card in piles[place]) for card in SMALL_DECK)


class EveryWorld:
    """All the ways in which the small deck could lie, followed event by event."""

    def __init__(self, view):
        own = view["crew"][view["seat"] - 1]["hand"] if view["seat"] else []
        sizes = Counter({one["seat"]: one["hand_count"] for one in view["crew"]})
        sizes[DECK] = view["crew_cards"]["deck_count"]
        hidden = [place for place in sizes if place != view["seat"]]
        choices = [[view["seat"]] if card in own else hidden for card in SMALL_DECK]
        self.ways = {way for way in product(*choices) if Counter(way) == sizes}

    def move(self, origin, goal, card=None):
        cards = range(len(SMALL_DECK)) if card is None else [SMALL_DECK.index(card)]
        self.ways = {(*way[:at], goal, *way[at + 1 :]) for way in self.ways for at in cards if way[at] == origin}

    def see(self, event):
        kind, seat, card = event["type"], event.get("seat"), event.get("card")
        if kind == "target" and event["hit"]:
            self.move(event["target"], DISCARDS, card)
        elif kind == "target" and card in SMALL_DECK:
            self.ways = {way for way in self.ways if way[SMALL_DECK.index(card)] != event["target"]}
        elif not seat:
            return
        elif kind == "draw":
            for drawn in event.get("cards", [None] * event["count"]):
                self.move(DECK, seat, drawn)
        elif kind in ("scan", "spend", "discard"):
            self.move(seat, DISCARDS, card)
        elif kind == "give":
            self.move(seat, event["to"], card)
        elif kind == "take":
            self.move(DISCARDS, seat, card)
        elif kind == "reshuffle":
            self.ways = {tuple(DECK if place == DISCARDS else place for place in way) for way in self.ways}
        elif kind == "recover":
            self.move(seat, DISCARDS, "recover")
            for seen in event.get("cards", []):
                self.move(DISCARDS, DISCARDS, seen)


def small_game(seed):
    """Random play with eight crew cards, which are given, scanned, targeted, recovered and reshuffled in no time."""
    game, rng = odyssey.load("2001", players=4, edition=edition_with(FEW_CARDS)), random.Random(seed)
    crew = [{"at": "phone-a", "hand": 1} for _ in range(3)]
    state = game.from_position({"turn": "crew", "crew": crew, "crew_cards": {"trash": logic(1, 2, 3, 4, 5, 6)}}, seed)
    yield state
    while (seat := state.actor()) >= 0 and state.turns < 30:
        names = [game.action_name(action) for action in state.legal_actions(seat)]
        lively = [name for name in names if name.split()[0] in ("give", "recover", "draw") or "target" in name]
        lively += [name for name in names if name.removeprefix("name ") in SMALL_DECK]
        state.apply(seat, game.parse_action(rng.choice(lively or names)))
        yield state


def check_against_every_world(seed):
    viewer, moments = seed % 4, small_game(seed)
    exact, read, covered = EveryWorld(next(moments).view(viewer)), 0, 0
    for count, state in enumerate(moments):
        events = state.events(viewer)
        for event in events[read:]:
            exact.see(event)
        read = len(events)
        if count % 12 == 11 and state.view(viewer)["step"]["kind"] != "spend" and state.result() is None:
            is_small = len(exact.ways) <= 6
            assert {places_in(world) for world in worlds(state, viewer, 30, seed)} <= exact.ways
            if is_small:
                belief, rng = Belief(seen_table(state.game, state.view(viewer)), viewer, events, None), seeded(seed)
                unsampled = set(exact.ways)
                for _ in range(3000):
                    if unsampled:
                        unsampled.discard(places_in(belief.sample(rng).position()))
                assert not unsampled
            aid = state.game.aids.aids(state.game, state.observe(viewer))["logic"][6:]
            for number, entry in enumerate(aid):
                listed = {one["seat"] or {"deck": DECK, "discard": DISCARDS}[one["place"]] for one in entry["places"]}
                assert listed >= {way[number] for way in exact.ways}
            covered += is_small
    return covered


def test_every_sampled_world_is_possible_and_in_small_cases_every_possible_world_is_sampled():
    assert sum(check_against_every_world(seed) for seed in range(8)) >= 3


@pytest.mark.long
def test_the_same_over_many_games():
    assert sum(check_against_every_world(seed) for seed in range(8, 200)) >= 50


@pytest.mark.parametrize(("players", "bot"), [(3, "random"), (4, "steady"), (5, "easy")])
def test_a_whole_games_history_is_explained_for_every_seat_at_any_time(players, bot):
    game = pinned_game(players)
    state, bots, count = game.new_state(players), seat_bots(game, [bot] * players, 1), 0
    while (seat := state.actor()) >= 0:
        converse(state, dict(enumerate(bots)), [seat])
        state.apply(seat, bots[seat].choose(state.observe(seat)))
        count += 1
        if count % 11 == 0 or state.result():
            seen = state.observe(count % players)
            belief = Belief(seen_table(game, seen.view), seen.seat, seen.events, None)
            world = belief.sample(seeded(count)).position()
            check_conserved(game, world)
            assert game.from_position(world).view(seen.seat) == seen.view
            assert belief.hals.events_kept() == belief.crews.events_kept() == len(seen.events)


def test_each_world_is_new():
    assert len({str(world) for world in worlds(pinned_game(4).new_state(1), 1, 50)}) == 50


def test_hals_played_and_repaired_cards_stay_in_its_discards_until_the_reshuffle():
    play = scene("hal", member("gravity", "repair-gravity"), malfunctions={"gravity": 1})
    play.do("play hidden target", "pick 2", "name open", "repair", "spend repair-gravity", "done")
    assert {tuple(sorted(world["hal"]["discard"])) for world in worlds(play.state, 2, 20)} == {("gravity", "target")}


def test_every_card_that_hal_could_be_hiding_is_sampled():
    play = scene("crew", hal={"shown": ["target"] * 3, "hidden": ["life", "scan", "comms"]}, doors={"1": "closed"})
    hidden = {card for world in worlds(play.state, 1, 300) for card in world["hal"]["hidden"]}
    doors = {f"door-{door}" for door in (2, 3, 4, 5, 6, "pod")}
    assert hidden == {"life", "gravity", "memory", "comms", "scan", "lip-read"} | doors


def share_holding(play, viewer, seat, card, count=400):
    return sum(card in world["crew"][seat - 1]["hand"] for world in worlds(play.state, viewer, count)) / count


def test_a_claim_raises_the_odds_and_is_not_taken_as_fact():
    play = scene("hal", member("core", *logic(1, 2)), member("core", "open"))
    assert share_holding(play, 0, 1, "logic-7") < 0.15
    play.state.say(1, "have logic-7")
    assert 0.7 < share_holding(play, 0, 1, "logic-7") < 1


def test_a_claim_against_the_facts_changes_nothing():
    play = scene("hal", member("core", *logic(1, 2)), member("core", "open"))
    play.do("play hidden target", "pick 1", "name logic-7").state.say(1, "have logic-7")
    assert share_holding(play, 0, 1, "logic-7", 50) == 0


def test_hal_weighs_a_claim_by_the_speakers_record():
    shares = {}
    for first_claim in ("logic-1", "logic-9"):
        play = scene("hal", member("core", *logic(1, 2, 4)), member("core", "open"))
        play.state.say(1, f"have {first_claim}")
        play.do("play hidden target", "pick 1", f"name {first_claim}").state.say(1, "have logic-7")
        shares[first_claim] = share_holding(play, 0, 1, "logic-7")
    assert shares["logic-9"] < 0.5 < 0.75 < shares["logic-1"]


def test_events_that_cannot_have_led_here_are_forgotten():
    play = scene("crew", member("core", *logic(1)), member("core", "open"))
    play.state.note(Event("discard", {"seat": 2, "text": "Poole discards a card."}))
    play.do("give 2 logic-1")
    assert share_holding(play, 1, 2, "logic-1", 10) == 1
