"""The programs in examples/. The language model is a stand-in on loopback."""

import json
import re
import runpy
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path

import pytest

import odyssey
from tests.cli import driving

EXAMPLES = Path(__file__).parents[2] / "examples"
MODEL = runpy.run_path(EXAMPLES / "language_model.py")


def run(example, *arguments):
    command = [sys.executable, EXAMPLES / example, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.long
def test_the_linear_policy_beats_random():
    # Between weak players the starting stress decides who wins, so this goes by points. Leads spread by about 9, so
    # a policy that had learned nothing would average 2 in 400 games less than once in ten thousand times.
    assert float(re.search(r"led by (\S+) points", run("train_policy.py", 300, 400))[1]) >= 2


@pytest.mark.long
@pytest.mark.skipif(find_spec("sb3_contrib") is None, reason="needs the `baseline` extra")
def test_the_baseline_writes_a_plot_and_a_bot_that_can_be_seated(tmp_path):
    printed = run("train_ppo.py", "--players", 2, "--minutes", 0.1, "--test-games", 2, "--out", tmp_path)
    assert re.search(r"the policy won \d of 2 games", printed) and (tmp_path / "learning.png").stat().st_size
    lab = ["simulate", "stress-botics", "--games", 1, "--jobs", 1, "--json", "--checkpoint", tmp_path / "run"]
    bots = f"{tmp_path / 'bot.py'}:Bot,random"
    assert driving.odyssey(*lab, "--players", 2, "--bots", bots).json()["forfeits"] == []


def first_offered(request):
    return re.search(r"^- (.*?):", request["messages"][1]["content"].partition("# Your decision")[2], re.MULTILINE)[1]


@pytest.fixture
def endpoint(monkeypatch, tmp_path):
    """Its `answer` makes the words from a request, and `asked` keeps each request."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.asked.append({**request, "path": self.path, "key": self.headers["Authorization"]})
            is_known = request["model"] == "stand-in"
            body = {"choices": [{"message": {"content": server.answer(request)}}]} if is_known else "No such model"
            self.send_response(200 if is_known else 404)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.answer = [], first_offered
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1/")
        for variable, value in [("OPENAI_MODEL", "stand-in"), ("OPENAI_API_KEY", "a-key"), ("no_proxy", "*")]:
            monkeypatch.setenv(variable, value)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def first_decision():
    game = odyssey.load("2001")
    return MODEL["LanguageModel"](game, 1), game.new_state(1).observe(0)


def test_a_language_model_plays_a_whole_game_from_the_command_line(endpoint, monkeypatch):
    Path("rules.txt").write_text("The rules.", "utf-8-sig")
    monkeypatch.setenv("ODYSSEY_RULES", "rules.txt")
    endpoint.answer = lambda request: f"Let me think.\n**{first_offered(request).upper()}**."
    bots = f"{EXAMPLES / 'language_model.py'}:LanguageModel,random,random"
    summary = driving.odyssey("simulate", "2001", "--players", 3, "--bots", bots, "--games", 1, "--jobs", 1, "--json")
    assert (summary.json()["games"], summary.json()["forfeits"]) == (1, [])
    assert {(one["path"], one["key"]) for one in endpoint.asked} == {("/v1/chat/completions", "Bearer a-key")}
    system, question = (message["content"] for message in endpoint.asked[-1]["messages"])
    assert system.startswith("The rules.") and question.startswith("You are HAL") and len(endpoint.asked) > 5


def test_a_model_that_answers_nonsense_is_asked_again_and_then_gives_up(endpoint):
    bot, seen = first_decision()
    endpoint.answer = lambda request: None if len(request["messages"]) < 6 else first_offered(request)
    assert bot.choose(seen) in seen.legal_actions and len(endpoint.asked) == 3
    endpoint.answer = lambda request: "Daisy, Daisy"
    with pytest.raises(RuntimeError, match="no legal action in 3 tries"):
        bot.choose(seen)


def test_a_missing_or_unknown_model_is_named(endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_MODEL", "another")
    bot, seen = first_decision()
    with pytest.raises(RuntimeError, match='answered 404: "No such model"'):
        bot.choose(seen)
    monkeypatch.delenv("OPENAI_MODEL")
    with pytest.raises(RuntimeError, match="set OPENAI_MODEL"):
        first_decision()


@pytest.mark.parametrize(
    ("answer", "name"),
    [("Not draw, but give 2\nlogic-12.", "give 2 logic-12"), ("`Draw  move`", "draw move"), ("I withdraw", None)],
)
def test_the_last_whole_name_in_an_answer_is_its_action(answer, name):
    assert (MODEL["named_last"](answer, ["draw", "draw move", "give 2 logic-1", "give 2 logic-12"]) or None) == name
