"""What docs/compatibility.md promises. Add to these lists; never take from them or change an entry."""

import inspect
import re
from dataclasses import fields

import pyspiel
import pytest
import typer

import odyssey
import odyssey.openspiel
import odyssey.pettingzoo
from odyssey.cli.app import COMMANDS, _app
from odyssey.server.app import describe_api
from odyssey.server.metrics import Metrics
from odyssey.server.settings import Limits
from tests.cli import driving
from tests.cli.driving import GAMES, QUICK
from tests.docs.manual import ROOT, text_of

CALLS = [
    "odyssey.load(game_id, players=None, edition=None, **options)",
    "odyssey.bot(name, game, seed=0, simulations=None)",
    "odyssey.pettingzoo.env(game_id, players=None, render_mode=None, talk=False, **settings)",
    "odyssey.gymnasium.env(game_id, seat=1, opponents='steady', talk=False, render_mode=None, **settings)",
    "odyssey.gymnasium.vector(game_id, num_envs, seat=1, opponents='steady', talk=False, render_mode=None, "
    "autoreset_mode='NextStep', **settings)",
    "game.new_state(seed=0)",
    "game.from_position(position, seed=0)",
    "game.action_name(action)",
    "game.parse_action(name)",
    "state.to_act()",
    "state.legal_actions(seat)",
    "state.apply(seat, action)",
    "state.say(seat, text, claims=None, names=())",
    "state.view(seat)",
    "state.events(seat)",
    "state.observe(seat)",
    "state.result()",
    "state.clone()",
    "state.position()",
    "observation.tensor(talk=False)",
    "observation.text()",
    "bot.choose(observation)",
    "bot.talk(observation)",
]
OPTIONS = {"2001": {"characters", "abilities"}, "stress-botics": {"variant", "calm_start"}}

SET_UP = "--players --edition --option --seed --simulations"
LAB = f"{SET_UP} --bots --games --jobs --scheduler --records --csv --resume --checkpoint --json"
COMMAND_LINES = {
    "serve": "--host --port --db --no-browser --public-url --key --pace --workers --trusted-proxy --allow-origin "
    "--alert-host --limit --log-level --expire-days",
    "play": f"ARGUMENT {SET_UP} --seat --bots --save --resume --fast",
    "rules": "ARGUMENT [ARGUMENT] --edition --json",
    "hint": f"ARGUMENT {SET_UP} --seat --step --game --json",
    "replay": "ARGUMENT --seat --review --simulations --json",
    "simulate": f"ARGUMENT {LAB} --report --rotate-characters --uses",
    "compare": f"ARGUMENT [ARGUMENT] {LAB} --report --sweep",
    "tune": f"ARGUMENT {LAB} --report --rotate-characters --vary --target --out --trials",
    "arena": f"ARGUMENT {LAB} --side --move-seconds",
    "edition export": "ARGUMENT",
    "edition check": "ARGUMENT --json",
    "edition diff": "ARGUMENT [ARGUMENT] --json",
    "edition schema": "ARGUMENT",
    "edition checklist": "ARGUMENT",
    "tables list": "--db --json",
    "tables prune": "[ARGUMENT] --older-than --in-progress --dry-run --db",
    "tables reissue": "ARGUMENT [ARGUMENT] --public-url --db --json",
    "backup": "ARGUMENT --db",
    "restore": "ARGUMENT --db --replace",
}
LIMITS = """body-bytes edition-body-bytes record-body-bytes body-seconds request-burst requests-a-minute stranger-burst
strangers-a-minute talk-burst talk-a-minute create-burst creates-a-minute advice-burst advice-a-minute advice-queue
tables table-steps sockets sockets-a-seat sockets-a-link hello-seconds message-bytes unsent-bytes bot-seconds
alert-burst alerts-a-minute draft-burst drafts-a-minute"""
METRICS = """request_seconds moves sockets tables_in_memory storage_failures bot_failures slow_readers write_conflicts
alerts bot_wait_seconds bot_thinking_seconds"""

# What each route takes, with ? after what may be left out; and what it gives at least.
ROUTES = {
    "GET /healthz": ("", ""),
    "GET /metrics": ("", ""),
    "POST /api/tables": ("game seats options? edition? settings?", "id tokens watch_token host_token"),
    "GET T": ("after?", "id game role seat view decision result status waiting revealed event_count events"),
    "DELETE T": ("", ""),
    "POST T/actions": ("decision action", ""),
    "GET T/events": ("after?", "events"),
    "POST T/talk": ("text id? claims?", ""),
    "POST T/talk/reading": ("text", "claims readings"),
    "GET T/record": ("", ""),
}
PARTS = {
    "Hello": "token after heartbeat",
    "TableSettings": "clock undo aids hints",
    "Decision": "id kind prompt forced actions",
    "Action": "name label",
    "Event": "n type text undone",
    "Result": "winners scores reason text",
    "Error": "error message rule",
}


def manual(*names):
    return "".join(text_of(ROOT / "docs" / f"{name}.md") for name in names)


def arguments_of(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([parameter.replace(annotation=parameter.empty) for parameter in parameters]))


def test_the_exported_names():
    assert sorted(odyssey.__all__) == ["IllegalAction", "InvalidInput", "__version__", "bot", "load"]
    assert (odyssey.pettingzoo.__all__, odyssey.openspiel.__all__) == (["env"], [])
    assert odyssey.gymnasium.__all__ == ["env", "vector"]
    assert issubclass(odyssey.IllegalAction, ValueError)
    assert issubclass(odyssey.InvalidInput, ValueError)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_calls_and_their_arguments(game_id):
    game = odyssey.load(game_id)
    holders = {"odyssey": [odyssey], "odyssey.pettingzoo": [odyssey.pettingzoo], "game": [game]}
    holders["state"] = [game.new_state()]
    holders |= {"odyssey.gymnasium": [odyssey.gymnasium], "observation": [game.new_state().observe(0)]}
    holders["bot"] = [odyssey.bot(name, game) for name in ("random", "easy", "steady", "expert")]
    for call in CALLS:
        owner, name, arguments = re.fullmatch(r"(.+)\.(\w+)(\(.*\))", call).groups()
        for holder in holders[owner]:
            assert arguments_of(getattr(holder, name)) == arguments, (holder, name)


def test_the_manual_describes_exactly_those_calls():
    described = re.findall(r"`((?:odyssey|game|state|observation|bot)\.[\w.]+\([^`]*\))`", manual("python"))
    adapters = {call for call in CALLS if re.match(r"odyssey\.\w+\.", call)}
    assert set(described) == set(CALLS) - adapters
    assert [call for call in adapters if call.replace("'", '"') not in manual("research")] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_the_attributes_and_options(game_id):
    game = odyssey.load(game_id)
    state = game.new_state()
    seen = state.observe(state.to_act()[0])
    assert (seen.view, seen.events) == (state.view(seen.seat), state.events(seen.seat))
    assert max(seen.legal_actions) < game.num_actions
    bot = odyssey.bot("random", game)
    while (result := state.result()) is None:
        seat = state.to_act()[0]
        state.apply(seat, bot.choose(state.observe(seat)))
    assert len(result.scores) == game.players
    assert (type(result.winners), type(result.reason)) == (list, str)
    assert set(game.setup()["options"]) == OPTIONS[game_id]
    parameters = pyspiel.load_game(f"odyssey_{game_id.replace('-', '_')}").get_type().parameter_specification
    assert set(parameters) == OPTIONS[game_id] | {"players", "edition", "rng_seed", "talk"}


def commands():
    for name in COMMANDS:
        command = typer.main.get_command(_app(name)).commands[name]
        for below, found in getattr(command, "commands", {"": command}).items():
            yield f"{name} {below}".strip(), found.params


def test_the_commands_and_flags():
    def words(parameter):
        if parameter.opts[0].startswith("-"):
            return parameter.opts + parameter.secondary_opts
        return ["ARGUMENT" if parameter.required else "[ARGUMENT]"]

    found = {name: sorted(word for each in parameters for word in words(each)) for name, parameters in commands()}
    assert found == {name: sorted(line.split()) for name, line in COMMAND_LINES.items()}
    described = re.findall(r"--[\w-]+", manual("command-line", "lab", "editions", "hosting"))
    assert {word for line in found.values() for word in line if word.startswith("--")} <= set(described)


def test_the_servers_variables_limits_and_metrics():
    for flag in dict(commands())["serve"]:
        assert flag.envvar == "ODYSSEY_" + flag.opts[0].removeprefix("--").replace("-", "_").upper()
    assert {limit.name.replace("_", "-") for limit in fields(Limits)} == set(LIMITS.split())
    ours = {metric.name for metric in Metrics().registry.collect() if metric.name.startswith("odyssey_")}
    assert ours == {f"odyssey_{name}" for name in METRICS.split()}
    assert [name for name in [*LIMITS.split(), *ours] if f"`{name}" not in manual("hosting")] == []


def test_the_keys_of_the_commands_json(tmp_path):
    def keys(*arguments):
        return driving.odyssey(*arguments, "--json").json()

    def has(found, names):
        assert set(names.split()) <= set(found)

    few = ["2001", "--games", 2, *QUICK]
    simulated = keys("simulate", *few, "--records", tmp_path / "saved", "--csv", tmp_path / "rows.csv")
    has(simulated, "games unfinished wins reasons seats groups figures score_sources uses forfeits")
    has(simulated["seats"][0], "count of rate low high")
    has(simulated["figures"]["turns"], "mean min p5 median p95 max")
    has(
        re.split("[,\n]", (tmp_path / "rows.csv").read_text()),
        "deal variant seed players reason winners turns seat0_won",
    )
    compared = keys("compare", *few, "abilities=false")
    has(compared, "variants comparisons")
    has(compared["comparisons"][0], "verdict text differences")
    (claim,) = keys("arena", *few, "--bots", "easy,random", "--side", "hal")["claims"]
    has(claim, "wins baseline_wins difference low high verdict")
    record = min((tmp_path / "saved").iterdir())
    has(
        keys("replay", record),
        "game players options edition rules_version seats finished result actions events checked",
    )
    has(keys("hint", record, "--step", 0, "--simulations", 1)["hints"][0], "name label chance reason")


def test_the_routes():
    api = describe_api().openapi()
    schemas = api["components"]["schemas"]
    routes = {
        f"{method.upper()} {path.replace('/api/tables/{id}', 'T')}": operation
        for path, methods in api["paths"].items()
        for method, operation in methods.items()
    }

    def body(part):
        reference = part.get("content", {}).get("application/json", {}).get("schema", {}).get("$ref", "")
        return schemas.get(reference.rpartition("/")[2], {})

    for route, (takes, gives) in ROUTES.items():
        operation = routes[route]
        sent = body(operation.get("requestBody", {}))
        needed = {name: name in sent.get("required", []) for name in sent.get("properties", {})}
        needed |= {each["name"]: each["required"] for each in operation.get("parameters", []) if each["in"] == "query"}
        assert {name if must else f"{name}?" for name, must in needed.items()} == set(takes.split()), route
        answer = body(operation["responses"]["201" if route == "POST /api/tables" else "200"])
        assert set(gives.split()) <= set(answer.get("properties", {})), route
    for name, keys in PARTS.items():
        assert set(keys.split()) <= set(schemas[name]["properties"]), name

    def listed(page):
        found = re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) [^`?]+)", manual(page))
        return {re.sub(r"/(GAME|LESSON|ID)\b", "/{}", route) for route in found}

    assert listed("http") == set(ROUTES)
    assert listed("browser-routes") == {re.sub(r"\{\w+\}", "{}", route) for route in routes.keys() - ROUTES.keys()}
