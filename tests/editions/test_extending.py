import json
import tomllib

import jsonschema
import pytest

import odyssey
from odyssey.core.editions.reading import read_uploaded
from odyssey.core.editions.survey import differences, editor_schema, marked_values
from odyssey.core.registry import game_class, load_setup
from tests.conformance.harness import every_game

HEAD = 'game = "2001"\nextends = "built-in"\n'


@pytest.fixture
def load(tmp_path):
    def load(text, name="mine.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return odyssey.load("2001", edition=tmp_path / name)

    return load


def changes(game):
    found = differences(odyssey.load(game.id).setup()["edition"], game.setup()["edition"])
    return {".".join(row.path): row.after for row in found}


def mistakes(load, text):
    with pytest.raises(odyssey.InvalidInput) as refused:
        load(text)
    return [(mistake.line, mistake.key, mistake.cause) for mistake in refused.value.mistakes]


def test_a_small_file_changes_only_what_it_names(load):
    game = load(HEAD + 'name = "My box"\n[hal.cards]\nscan = 1\n')
    assert changes(game) == {"name": "My box", "hal.cards.scan": 1}
    hal = game.new_state(1).position()["hal"]
    assert (hal["shown"] + hal["hidden"] + hal["deck"]).count("scan") == 1


def test_a_file_can_extend_another_and_remove_keys(load):
    load('extends = "2001"\nhal.cards.scan = 1\nhal.cards.target = 1', "base.toml")
    game = load('extends = "base.toml"\nremove = ["Hal.Opening Turns.4"]\nhal.cards.target = 0')
    expected = {"hal.cards.scan": 1, "hal.cards.target": 0, "hal.opening-turns.4": None}
    assert changes(game) == expected | {"name": "House edition, changed"}


def test_a_gain_in_braces_replaces_the_old_one_and_other_braces_merge(tmp_path):
    lines = ['extends = "stress-botics"', "hatches.lava.gain = { beta = 2 }", "ships.probe.a = { limit = 11 }"]
    (tmp_path / "mine.toml").write_text("\n".join(lines), encoding="utf-8")
    edition = odyssey.load("stress-botics", edition=tmp_path / "mine.toml").setup()["edition"]
    assert edition["hatches"]["lava"]["gain"] == {"beta": 2}
    assert (edition["ships"]["probe"]["a"]["limit"], edition["ships"]["probe"]["a"]["stresses"]) == (11, "others")


def test_a_saved_set_up_carries_its_edition(load, tmp_path):
    setup = json.loads(json.dumps(load(HEAD + "hal.cards.scan = 1").setup()))
    (tmp_path / "mine.toml").unlink()
    assert changes(load_setup(setup))["hal.cards.scan"] == 1


@pytest.mark.parametrize(
    ("line", "key", "cause"),
    [
        ('name = ""', "name", "should not be empty."),
        (f'name = "{"x" * 61}"', "name", "should have at most 60 characters"),
        ('[characters."dr. chandra"]', "characters.dr.-chandra", "should be an id, made of the letters a to z"),
    ],
)
def test_a_mistake_in_text_is_told_in_plain_words(load, line, key, cause):
    assert any(found[:2] == (3, key) and found[2].startswith(cause) for found in mistakes(load, HEAD + line))


def test_every_mistake_is_listed_at_once_with_its_line_key_and_cause(load):
    lines = [
        "[crew]",
        "hand-limt = 5",
        'move = "far"',
        "starting-hand = true",
        "[characters.poole]",
        'specialty = "coms"',
        "[ship.doors]",
        '1 = ["pod-bay", "memory"]',
    ]
    found = mistakes(load, HEAD + "\n".join(lines))
    assert found[0][2].startswith("there is no such key. Did you mean 'hand-limit'? The keys here are starting-hand,")
    assert found[:4] == [
        (4, "crew.hand-limt", found[0][2]),
        (5, "crew.move", "should be a whole number, not 'far'."),
        (6, "crew.starting-hand", "should be a number, not true."),
        (8, "characters.poole.specialty", found[3][2]),
    ]
    assert found[3][2].endswith("Did you mean 'comms'?")
    assert [(line, key) for line, key, _ in found[4:]] == [(10, "ship.doors.1")]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "it is empty"),
        ('game = "2001"\nhal.cards.life = 9', None, 'start the file with extends = "built-in"'),
        ('{"format": "odyssey-table-record"}', None, "it is JSON"),
        (HEAD + "name = My box", 3, "Text needs quotes"),
        (HEAD + "[hal.cards]\nscan = 1\nscan = 2", 5, "given twice"),
        (HEAD + "[hal.cards]\nlip-read = 1\nLip_Read = 2", 4, "given twice"),
        (HEAD + "[hal.cards]\nlife = 1\ngravity = 1", 3, "too few malfunction cards"),
        (HEAD + "hal.cards.scan = 100000", 3, "less than or equal"),
        (HEAD + "hal.cards.scam = 1", 3, "Did you mean 'scan'"),
        (HEAD + 'remove = ["characters.pool"]', 3, "Did you mean 'poole'"),
        (HEAD + "format = 2", 3, "newer Odyssey Table"),
        ('game = "stress-botics"', 1, "an edition of 'stress-botics'"),
        ('extends = "bulit-in"', 1, "Did you mean 'built-in'"),
        ('extends = "missing.toml"', 1, "cannot be read"),
        ('extends = "mine.toml"', 1, "in a loop"),
        (HEAD + "x = " + "[" * 10_000, 3, "nested too deeply"),
        (HEAD + "x." * 10_000 + "x = 1", 3, "nested too deeply"),
        (HEAD + "x = [" + "1," * 30_000 + "]", None, "too many values"),
        (HEAD + "x = " + "9" * 5000, None, "too long"),
        (HEAD + "#" * 300_000, None, "the limit is 256 kB"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(load, text, line, cause):
    assert any(found == line and cause in words for found, _, words in mistakes(load, text))


def test_an_upload_can_extend_only_the_built_in_edition(load, tmp_path):
    load(HEAD, "base.toml")
    kind = game_class("2001")
    schema, built_in = kind.edition_schema, kind.folder() / "edition.toml"
    assert read_uploaded(schema, built_in, HEAD + 'name = "Sent"').name == "Sent"
    with pytest.raises(odyssey.InvalidInput, match="only the built-in"):
        read_uploaded(schema, built_in, f"extends = '{tmp_path / 'base.toml'}'")


@every_game
def test_every_built_in_value_says_whether_it_is_a_house_value(game_id):
    marked = marked_values(game_class(game_id).folder() / "edition.toml")
    assert [value.path for value in marked if value.source is None] == []
    assert {value.source for value in marked} == {"house", "stated"}


@every_game
def test_the_schema_for_editors_takes_whole_and_small_files_and_refuses_an_unknown_key(game_id):
    kind = game_class(game_id)
    editor = jsonschema.Draft202012Validator(editor_schema(kind.edition_schema))
    editor.validate(tomllib.loads((kind.folder() / "edition.toml").read_text(encoding="utf-8")))
    editor.validate({"extends": "built-in", "name": "Mine"})
    assert not editor.is_valid({"extends": "built-in", "nmae": "Mine"})
    assert not editor.is_valid({"name": "Mine"})
