"""Seats a language model that is behind an OpenAI-style endpoint.

    OPENAI_BASE_URL=http://localhost:8080/v1 OPENAI_MODEL=NAME odyssey arena 2001 \\
        --bots examples/language_model.py:LanguageModel,easy --games 10

OPENAI_API_KEY is sent if it is set. ODYSSEY_RULES may name a text file of rules to put before every question.
"""

import json
import os
import re
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

INSTRUCTIONS = "You are playing a board game, to win. End your answer with a line that is one legal action's name."
TRIES = 3
SECONDS = 120


class LanguageModel:
    def __init__(self, game, seed):
        for variable in ("OPENAI_BASE_URL", "OPENAI_MODEL"):
            if not os.environ.get(variable):
                raise RuntimeError(f"set {variable} to say which model plays")
        self.game = game
        self.seed = seed % 2**31
        rules = os.environ.get("ODYSSEY_RULES")
        self.system = f"{Path(rules).read_text('utf-8-sig')}\n\n{INSTRUCTIONS}" if rules else INSTRUCTIONS

    def choose(self, observation):
        """A model that names no legal action in three tries raises, and so forfeits: nothing is played for it."""
        legal = {self.game.action_name(action): action for action in observation.legal_actions}
        if len(legal) == 1:
            return observation.legal_actions[0]
        messages = [{"role": "system", "content": self.system}, {"role": "user", "content": observation.text()}]
        for _ in range(TRIES):
            answer = self.ask(messages)
            if name := named_last(answer, legal):
                return legal[name]
            again = f"That is not a legal action. Answer with one of these and nothing else: {', '.join(legal)}"
            messages += [{"role": "assistant", "content": answer}, {"role": "user", "content": again}]
        raise RuntimeError(f"the model named no legal action in {TRIES} tries")

    def ask(self, messages):
        body = {"model": os.environ["OPENAI_MODEL"], "messages": messages, "seed": self.seed}
        url = f"{os.environ['OPENAI_BASE_URL'].rstrip('/')}/chat/completions"
        request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
        if key := os.environ.get("OPENAI_API_KEY"):
            request.add_unredirected_header("Authorization", f"Bearer {key}")
        try:
            with urlopen(request, timeout=SECONDS) as response:
                return json.load(response)["choices"][0]["message"]["content"] or ""
        except HTTPError as error:
            raise RuntimeError(
                f"the endpoint answered {error.code}: {error.read(150).decode(errors='replace')}"
            ) from None


def named_last(answer, names):
    """The last name in the answer, since a model thinks aloud first. "draw move" is not also "draw" or "move"."""
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    found = re.findall(rf"(?<![\w-])({longest_first})(?![\w-])", " ".join(answer.split()), re.IGNORECASE)
    return found and next(name for name in names if name.lower() == found[-1].lower())
