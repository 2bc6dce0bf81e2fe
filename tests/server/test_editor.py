"""The editor's routes: a draft becomes the small file that means it, and a file becomes the draft that it means."""

import random

import pytest

from odyssey.core.registry import game_class
from odyssey.server import drafts
from tests.server.clients import ok, refused


def editor(server, game, path, **sent):
    return server.http.post(f"/api/games/{game}/editor/{path}", **sent)


def built_in(server, game):
    return ok(server.http.get(f"/api/games/{game}/editor"))["built_in"]


def check(server, game, values):
    return ok(editor(server, game, "check", json={"values": values}))


def test_an_untouched_draft_is_a_file_that_changes_nothing(server, game):
    verdict = check(server, game, built_in(server, game))
    assert verdict["text"] == f'game = "{game}"\nextends = "built-in"\n'
    assert verdict["mistakes"] == []
    assert verdict["player_counts"] == list(game_class(game).player_counts)


def test_the_small_file_holds_only_what_differs(server):
    values = built_in(server, "2001")
    values["hal"]["cards"]["target"] = 9
    del values["characters"]["kaminsky"]
    text = check(server, "2001", values)["text"]
    assert text == 'game = "2001"\nextends = "built-in"\nremove = ["characters.kaminsky"]\n\n[hal.cards]\ntarget = 9\n'


def places(value, path=()):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(item, (*path, key))


def test_any_draft_right_or_wrong_comes_back_from_its_file(server, game):
    rng = random.Random(game)
    for _ in range(6):
        values = built_in(server, game)
        for _ in range(8):
            holder, key = rng.choice([place for place in places(values) if place[0] is not values])
            if rng.random() < 0.4:
                del holder[key]
            elif type(holder[key]) is int:
                holder[key] += 1
            elif isinstance(holder, dict) and isinstance(holder[key], dict):
                holder[key] = holder.pop(key)
        verdict = check(server, game, values)
        opened = ok(editor(server, game, "open", content=verdict["text"].encode()))
        assert opened["values"] == values
        assert opened["mistakes"] == verdict["mistakes"]


def test_the_order_of_the_characters_survives(server):
    values = built_in(server, "2001")
    values["characters"]["poole"] = values["characters"].pop("poole")
    opened = ok(editor(server, "2001", "open", content=check(server, "2001", values)["text"].encode()))
    assert list(opened["values"]["characters"]) == ["bowman", "hunter", "whitehead", "kaminsky", "poole"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_with_a_mistake_opens_with_the_mistake_placed(server, encoding):
    text = 'extends = "2001"\r\nname = "Zoë"\r\n[HAL.cards]\r\nLife = "many"\r\n'
    opened = ok(editor(server, "2001", "open", content=text.encode(encoding)))
    assert (opened["values"]["name"], opened["values"]["hal"]["cards"]["life"]) == ("Zoë", "many")
    assert [(found["line"], found["path"]) for found in opened["mistakes"]] == [(4, ["hal", "cards", "life"])]


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), (b"name = ", "not valid TOML"), (b"{}", "JSON")])
def test_a_file_that_cannot_be_read_gives_no_draft(server, content, cause):
    opened = ok(editor(server, "2001", "open", content=content))
    assert opened["values"] is None
    assert cause in opened["mistakes"][0]["cause"]


def test_a_draft_that_no_file_could_hold_is_refused(server):
    deep = {}
    for _ in range(40):
        deep = {"a": deep}
    refused(editor(server, "2001", "check", json={"values": deep}), 422, "invalid-input")
    refused(editor(server, "2001", "check", json={"values": {"hal": {"shown": [None]}}}), 422, "invalid-input")


def test_a_changed_edition_that_keeps_the_built_in_name_is_marked_with_its_differences(server):
    whole = (game_class("2001").folder() / "edition.toml").read_text(encoding="utf-8")
    same = ok(server.http.post("/api/games/2001", json={"edition": whole}))
    assert (same["edition"], same["changes"]) == ("House edition", [])
    changed = ok(server.http.post("/api/games/2001", json={"edition": whole.replace("life = 7", "life = 6")}))
    assert changed["edition"] == "House edition, changed"
    assert changed["changes"] == [{"key": "thresholds.life", "before": "7", "after": "6"}]


def test_a_balance_check_finds_an_edition_that_hal_always_wins(monkeypatch):
    monkeypatch.setattr(drafts, "TRIAL_GAMES", 12)
    kind = game_class("2001")
    unfair = drafts.edition_from(kind, 'extends = "built-in"\n[thresholds]\nlife = 1\n[hal.cards]\nlife = 20\n')
    balance = drafts.Trial(kind(3, unfair, {}).setup()).run()
    shares = {share["name"]: share for share in balance["shares"]}
    assert balance["games"] == 12
    assert shares["HAL"]["rate"] == 1
    assert shares["HAL"]["low"] > shares["HAL"]["fair"] == 0.5
