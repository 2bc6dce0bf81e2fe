"""A hint goes by what has been said, and reminds the player of it."""

import pytest

from odyssey.bots.advice import hints
from odyssey.bots.expert import expertise
from tests.games.hal.scenes import game_with, logic, member, scene


def hinted(*lines, **more):
    crew = member("phone-a", *logic(6), "repair-gravity"), member("memory", *logic(4, 5)), member("core", "open")
    play = scene("crew", *crew, **more)
    for seat, line in lines:
        play.state.say(seat, line)
    return {hint["name"]: hint["reason"] for hint in hints(play.game, play.state.observe(1), 0, 30)}


def test_a_teammates_claim_is_a_reason_to_bring_a_card():
    assert "give Poole" not in hinted().get("move memory", "")
    assert "give Poole Logic 6" in hinted((2, "I have 4 and 5"))["move memory"]


@pytest.mark.parametrize(
    ("said", "reminder"),
    [
        ((1, "I'll fix gravity"), "you said that you would"),
        ((2, "Dave, can you fix gravity?"), "Poole asked for that"),
        ((2, "Dave, don't go to gravity"), "Poole asked you not to"),
        ((2, "I'm heading to gravity"), "Poole promised to go there"),
    ],
)
def test_a_hint_recalls_a_promise_or_a_request(said, reminder):
    assert ";" not in hinted(malfunctions={"gravity": 4})["move gravity"]
    assert hinted(said, malfunctions={"gravity": 4})["move gravity"].endswith(f"; {reminder}.")


def test_a_hand_that_has_been_seen_counts_as_a_claim_does_and_is_certain():
    game = game_with('{ do = [{ see-hand = "teammate-here" }] }')
    play = scene("crew", member("core", *logic(6)), member("core", *logic(4, 5)), game=game)

    def knowledge():
        observation = play.state.observe(1)
        reason = expertise(game, 0).guide(observation).reason(game.parse_action("give 2 logic-6"))
        return game.aids.aids(game, observation)["logic"][3]["places"][0], reason

    place, reason = knowledge()
    assert place["place"] == "deck" and "gather Logic 4, 5 and 6" not in reason
    play.do("use bowman")
    place, reason = knowledge()
    assert (place["seat"], place["chance"]) == (2, 1.0) and "gather Logic 4, 5 and 6" in reason
