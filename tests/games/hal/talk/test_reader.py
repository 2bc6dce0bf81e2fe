"""Reading talk as claims. The expected claims come from what the words mean."""

import random
from itertools import product

import pytest

import odyssey
from benchmarks import talk as benchmark
from odyssey.games.hal.schema.claims import BARE_VERBS, OBJECTS, Kind
from odyssey.games.hal.talk.saying import OCCASIONS, say

GAME = odyssey.load("2001", players=5)
NAMES = GAME.talk.names
CREW_CARDS = [card for card, facts in NAMES.cards.items() if facts["deck"] == "crew"]
CREW_VERBS = ("move", "open", "cancel", "disconnect", "give", "ask")


def said(text, *before, seat=1, game=GAME, **more):
    state = game.new_state(0)
    for speaker, line in before:
        state.say(speaker, line)
    state.say(seat, text, **more)
    return state.events(0)[-1]


def every_claim(speaker):
    """Those that a bot in this seat could make, with no listener."""
    deeds = [{"action": verb} for verb in BARE_VERBS if verb != "done"]
    deeds += [{"action": "repair", "system": system} for system in NAMES.systems]
    deeds += [{"action": "recover", "card": card} for card in CREW_CARDS]
    for name in GAME.action_names:
        if name.startswith(CREW_VERBS) and not name.startswith((f"give {speaker}", f"ask {speaker}")):
            deeds.append({"action": name})
    objects = {
        "card": [{"card": card} for card in CREW_CARDS],
        "space": [{"space": space} for space in NAMES.spaces],
        "run": [{"run": lowest} for lowest in range(1, 11)],
        "action": deeds,
        None: [{}],
    }
    claims = [{"kind": kind, **thing} for kind in Kind.__args__ for thing in objects[OBJECTS.get(kind)]]
    return claims + [{"kind": "query", "card": card} for card in CREW_CARDS]


def can_be_said(claim):
    to = claim.get("to")
    if claim["kind"] in ("yes", "no"):
        return to is not None
    # Nobody is told to hand themselves a card.
    return claim["kind"] not in ("do", "dont") or not claim["action"].startswith((f"give {to}", f"ask {to}"))


def check_each_claim(varieties):
    for plain, to in product(every_claim(1), (None, 2)):
        claim = plain if to is None else plain | {"to": to}
        for variety in varieties() if can_be_said(claim) else ():
            line = say(NAMES, [claim], variety)
            assert GAME.talk.read(1, line) == [claim], line


def check_lines(count):
    rng = random.Random(count)
    by_kind = {}
    for claim in every_claim(2):
        by_kind.setdefault(claim["kind"], []).append(claim)
    for _ in range(count):
        claims = []
        for kind in rng.choices(list(by_kind), k=rng.randint(1, 3)):
            listener = rng.choice([{}, {}, {"to": 1}, {"to": 3}])
            for plain in rng.choices(by_kind[kind], k=rng.randint(1, 3)):
                is_late_answer = kind in ("yes", "no") and claims
                if plain | listener not in claims and can_be_said(plain | listener) and not is_late_answer:
                    claims.append(plain | listener)
        line = say(NAMES, claims, rng.randrange(1000))
        assert GAME.talk.read(2, line) == claims, line


def test_every_claim_reads_back():
    rng = random.Random(0)
    check_each_claim(lambda: [rng.randrange(1000)])


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_the_wordings_for_each_occasion_read_back(occasion):
    kind, wordings = OCCASIONS[occasion]
    claims = [claim | {"to": 2} for claim in every_claim(1) if claim["kind"] == kind]
    lines = [[claim] for claim in claims if can_be_said(claim)] + [claims[3:6]]
    for place, meant in enumerate(lines):
        for variety in range(place, place + len(wordings)):
            line = say(NAMES, meant, variety, [occasion])
            assert GAME.talk.read(1, line) == meant, line


def test_lines_of_several_claims_read_back():
    check_lines(600)


@pytest.mark.long
def test_every_wording_reads_back():
    check_each_claim(lambda: range(84))
    check_lines(20_000)


def test_the_examples_are_all_understood():
    assert benchmark.score(benchmark.LINES / "examples.jsonl").misses == []


@pytest.mark.parametrize(
    ("text", "claim", "sentence"),
    [
        ("have logic-7", {"kind": "have", "card": "logic-7"}, "I have Logic 7."),
        (" I've got LOGIC7! ", {"kind": "have", "card": "logic-7"}, "I have Logic 7."),
        ("lack open", {"kind": "lack", "card": "open"}, "I do not have an Open card."),
        ("I don’t have a wild repair", {"kind": "lack", "card": "repair-wild"}, "I do not have a Wild Repair card."),
        ("I have no cancel cards", {"kind": "lack", "card": "cancel"}, "I do not have a Cancel card."),
        ("need repair_life", {"kind": "need", "card": "repair-life"}, "I need a Life Support Repair card."),
        ("Can I have the 3, Poole?", {"kind": "need", "card": "logic-3", "to": 2}, "Poole, I need Logic 3."),
        ("Poole need logic 3", {"kind": "need", "card": "logic-3", "to": 2}, "Poole, I need Logic 3."),
        ("2 need 3", {"kind": "need", "card": "logic-3", "to": 2}, "Poole, I need Logic 3."),
        ("HAL, I have the 3", {"kind": "have", "card": "logic-3", "to": 0}, "HAL, I have Logic 3."),
        ("seat 2 meet core", {"kind": "meet", "space": "core", "to": 2}, "Poole, meet me at the core."),
        ("@2 meet phone-a", {"kind": "meet", "space": "phone-a", "to": 2}, "Poole, meet me at Picturephone A."),
        ("Let's meet in the pod bay", {"kind": "meet", "space": "pod-bay"}, "Meet me at the pod bay."),
        ("I'll repair gravity", {"kind": "will", "action": "repair"}, "I will repair."),
        ("will open pod", {"kind": "will", "action": "open pod"}, "I will open the pod door."),
        ("I will go to the core", {"kind": "will", "action": "move core"}, "I will move to the core."),
        ("I'll give Poole logic 7", {"kind": "will", "action": "give 2 logic-7"}, "I will give Logic 7 to Poole."),
        ("@2 will give 2 7", {"kind": "will", "action": "give 2 logic-7", "to": 2}, "Poole, I will give you Logic 7."),
        ("@2 will ask 2", {"kind": "will", "action": "ask 2", "to": 2}, "Poole, I will ask you for a card."),
    ],
)
def test_the_first_claim_has_its_released_shape(text, claim, sentence):
    event = said(text)
    assert (event["text"], event["claim"], event["sentence"]) == (text.strip(), claim, sentence)


def test_every_button_and_every_action_name_is_a_short_form():
    for form in GAME.components()["claims"]:
        for choice, seat in product(form["choices"], (1, 3)):
            claim = {"kind": form["kind"], OBJECTS[form["kind"]]: choice["id"]}
            assert GAME.talk.read(seat, choice["say"]) == [claim]
            assert GAME.talk.read(seat, f"Poole, {choice['say']}") == [claim | {"to": 2}]
    for name in [*GAME.action_names, *BARE_VERBS]:
        assert GAME.talk.read(1, f"will {name}") == [{"kind": "will", "action": name}], name
    for card in NAMES.cards:
        assert GAME.talk.read(0, f"have {card}") == [{"kind": "have", "card": card}]


@pytest.mark.parametrize("text", ["have fun", "have logic-13", "meet", "need a", "?", "will open 9", "<b>7</b>"])
def test_other_talk_is_only_chat(text):
    event = said(text)
    assert (event["text"], event["claims"], "claim" in event) == (text, [], False)


def test_a_question_is_no_first_claim():
    event = said("Hunter, got a 7?")
    assert event["claims"] == [{"kind": "query", "card": "logic-7", "to": 3}] and "claim" not in event
    assert (event["text"], event["readings"]) == ("Hunter, got a 7?", ["to Hunter: asks about Logic 7"])


def test_a_whole_family_of_cards_is_shown_as_one_reading():
    assert said("no repairs, no 4")["readings"] == ["does not have any repair card"] * 5 + ["does not have Logic 4"]


def test_an_answer_is_to_the_question_put_to_the_speaker_and_only_once():
    asked = [(2, "Bowman, do you have the 9?"), (3, "Who has the 4?"), (4, "Hunter, I don't have the 4."), (0, "Hm.")]
    assert said("No", *asked)["claims"] == [{"kind": "no"}, {"kind": "lack", "card": "logic-9"}]
    assert said("No", *asked, (1, "No"))["claims"] == []
    assert said("No", (2, "Hunter, do you have the 9?"))["claims"] == []


def test_here_and_the_phone_depend_on_where_the_speaker_stands():
    state = GAME.from_position({"turn": "hal", "crew": [{"at": "gravity"}, {"at": "memory"}, {}, {}]})
    for seat, text, space in [
        (1, "meet at the phone", "phone-a"),
        (2, "meet at the phone", "phone-b"),
        (2, "come here", "memory"),
    ]:
        state.say(seat, text)
        assert state.events(None)[-1]["claims"] == [{"kind": "meet", "space": space}]


def test_players_are_called_by_their_own_names():
    names = ["Al", "Zoë Park", "Will", "Mei", "Mei"]
    assert said("zoe, draw", seat=2, names=names)["claims"] == [{"kind": "do", "action": "draw", "to": 1}]
    assert said("Will, draw", names=names)["claims"] == [{"kind": "do", "action": "draw", "to": 2}]
    assert said("will draw", names=names)["claims"] == [{"kind": "will", "action": "draw"}]
    assert said("Mei, draw", names=names)["claims"] == [{"kind": "do", "action": "draw"}]


def test_the_words_follow_the_edition():
    edition = GAME.setup()["edition"]
    edition["characters"]["poole"]["name"] = "Okafor"
    game = odyssey.load("2001", edition=edition)
    assert said("okafro, give hunter the 7", game=game)["claims"] == [
        {"kind": "do", "action": "give 3 logic-7", "to": 2}
    ]
    assert said("will give 4 open", game=game)["claims"] != [{"kind": "will", "action": "give 4 open"}]


def test_a_teammate_knows_when_a_line_for_them_was_not_understood():
    assert said("Poole, do a barrel roll")["unclear_to"] == 2
    assert "unclear_to" not in said("Thanks, Poole!") and "unclear_to" not in said("Poole went to the core")


def test_the_kept_claims_stand_in_place_of_the_reading():
    kept = [{"kind": "have", "card": "logic-5"}]
    event = said("I have 4 and 5", claims=kept)
    assert (event["text"], event["claims"], event["claim"]) == ("I have 4 and 5", kept, kept[0])
    assert said("I have 4 and 5", claims=[])["claims"] == []


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ("have 4", "valid list"),
        ([{"kind": "gloat"}], r"claims\[0\].kind"),
        ([{"kind": "have"}], "needs its card"),
        ([{"kind": "have", "card": "logic-13"}], "no card"),
        ([{"kind": "have", "card": "open", "note": "psst"}], "note"),
        ([{"kind": "why", "card": "open"}], "takes no card"),
        ([{"kind": "will", "action": "fly"}], "no action"),
        ([{"kind": "plan", "run": 11}], "no run"),
        ([{"kind": "why", "to": 5}], "no such seat"),
        ([{"kind": "why", "to": True}], "integer"),
        ([{"kind": "why"}] * 41, "at most 40"),
    ],
)
def test_bad_claims_are_refused_by_name(claims, cause):
    state = GAME.new_state(0)
    with pytest.raises(odyssey.InvalidInput, match=cause):
        state.say(1, "hello", claims)
    assert state.events(1)[-1]["type"] != "talk"


def check_nonsense(count):
    rng = random.Random(count)
    lines = (benchmark.LINES / "examples.jsonl").read_text(encoding="utf-8").splitlines()
    words = [word for line in lines for word in line.split('"text": "')[-1].split('"')[0].split()]
    words += ["²", "٣", "9" * 30, "@", "@9", "'s", "-", "ﷺ", "💥", "it", "them", "0", "hal"]
    state = GAME.new_state(0)
    for _ in range(count):
        seat, text = rng.randrange(5), " ".join(rng.choices(words, k=rng.randint(1, 12)))
        state.say(seat, text)
        claims = state.history(state.log_length() - 1)[0].public["claims"]
        assert state.understanding(seat, text, claims)["claims"] == claims, text


def test_any_text_is_safe_and_gives_only_well_formed_claims():
    check_nonsense(1500)
    for line in benchmark.long_lines()[:45]:
        assert said(line)["text"] == line.strip()


@pytest.mark.long
def test_much_more_nonsense():
    check_nonsense(60_000)


def test_the_lines_that_the_reader_was_tuned_on_are_still_understood():
    """Some labels are wrong or arguable, so the bar is the one that new lines must clear."""
    score = benchmark.score(benchmark.LINES / "tuned-on.jsonl")
    assert score.whole >= 0.9 * score.with_claims and score.invented <= 0.02 * score.lines
