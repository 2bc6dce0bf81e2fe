"""A game at one terminal: the bots' turns, the people's decisions, and the hand-over between them."""

import json
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from odyssey.bots.conversation import converse
from odyssey.bots.roster import bot
from odyssey.bots.workers.guests import Forfeit, GuestBot, is_guest
from odyssey.cli.hint import show_hints
from odyssey.cli.menu import chosen_actions, show_help, show_menu
from odyssey.cli.output import event_line, plain, working
from odyssey.cli.replay import show_result
from odyssey.cli.rules import show_rules
from odyssey.cli.saying import kept_claims
from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.game import game_of
from odyssey.core.json_types import Json
from odyssey.core.parts import Bot
from odyssey.core.rng import derive_seed
from odyssey.core.rulebook import rulebook, search_rules
from odyssey.core.text import TALK_LIMIT, clean_line, printable
from odyssey.lab.checkpoint import writing
from odyssey.lab.interrupts import uninterrupted
from odyssey.records.recording import Recorder, write_record

HUMAN = "human"
PAUSE_SECONDS = 0.35
GUEST_SECONDS = 600.0
"""How long another person's bot may take over one answer."""
RECENT_EVENTS = 20
"""How much of the log someone is shown on coming back to a saved game."""
RECAP_EVENTS = 8
"""How much of what others did is repeated under the board, which would otherwise push it off the screen."""


def read_line(prompt: str) -> str:
    """Raises EOFError when there is no more input."""
    try:
        line = input(prompt)
    except UnicodeDecodeError:
        line = ""
    if not sys.stdin.isatty():
        print(printable(line))
    return line.strip()


def _drop_typeahead() -> None:
    """An Enter pressed while the bots were moving must not skip a hand-over."""
    if sys.stdin.isatty():
        with suppress(ImportError):
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)


class Sitting:
    def __init__(
        self,
        out: Console,
        recorder: Recorder,
        kinds: list[str],
        path: Path,
        seed: int,
        simulations: int | None,
        paced: bool,
    ) -> None:
        self._out = out
        self._recorder = recorder
        self._state = recorder.state
        self._game = game_of(recorder.state)
        self._kinds = kinds
        self._path = path
        self._simulations = simulations
        self._paced = paced
        self._bots = {
            seat: self._seat_bot(kind.removeprefix("bot:"), seat, derive_seed(seed, "bot", seat))
            for seat, kind in enumerate(kinds)
            if kind != HUMAN
        }
        people = [seat for seat, kind in enumerate(kinds) if kind == HUMAN]
        self._holder = people[0] if len(people) == 1 else None
        """The seat whose secrets may be on the screen."""
        self._events_shown = {seat: max(0, len(self._state.events(seat)) - RECENT_EVENTS) for seat in people}
        self._events_at_last_move = dict(self._events_shown)
        self._words: list[str] = []
        self._shows_banter = True
        self._commands: dict[str, Callable[[int, str], None]] = {
            "say": self._talk,
            "banter": self._switch_banter,
            "hint": self._hint,
            "rules": self._rules,
            "log": self._log,
            "board": lambda seat, rest: self._show_decision(seat),
            "help": lambda seat, rest: show_help(out),
        }

    def run(self) -> int:
        """Play until the game ends or someone leaves, and return the exit status."""
        self._save()
        self._complete_with_tab()
        try:
            while to_act := self._state.to_act():
                self._next_move(to_act)
            self._show_ending()
        except EOFError:
            self._out.print()
        except KeyboardInterrupt:
            self._out.print()
            return 130
        except Forfeit as fault:
            self._out.print(plain(f"The bot {fault.bot} {fault.cause}.", "red"))
            return 1
        finally:
            self._save()
        return 0

    def _seat_bot(self, name: str, seat: int, seed: int) -> Bot:
        if is_guest(name):
            return GuestBot(name, json.dumps(self._game.setup()), seat, seed, GUEST_SECONDS)
        return bot(name, self._game, seed, self._simulations)

    def _next_move(self, to_act: list[int]) -> None:
        if waiting_bots := [seat for seat in to_act if seat in self._bots]:
            self._move_bot(waiting_bots[0])
            return
        converse(self._state, self._bots, self._bots, self._say)
        seat = self._holder if self._holder in to_act else to_act[0]
        decision = self._decision(seat)
        if decision["forced"]:
            name = decision["actions"][0]["name"]
        else:
            self._save()
            self._hand_to(seat)
            self._show_news()
            self._show_decision(seat)
            name = self._ask(seat, decision)
        self._apply(seat, self._game.parse_action(name))
        if not decision["forced"]:
            self._events_at_last_move[seat] = len(self._state.observe(seat).events)
        converse(self._state, self._bots, self._bots, self._say)
        self._show_news()

    def _move_bot(self, seat: int) -> None:
        began = time.monotonic()
        converse(self._state, self._bots, [seat], self._say)
        self._apply(seat, self._bots[seat].choose(self._state.observe(seat)))
        if self._paced and self._news():
            time.sleep(max(0.0, began + PAUSE_SECONDS - time.monotonic()))
        self._show_news()

    def _apply(self, seat: int, action: int) -> None:
        with uninterrupted():
            self._recorder.apply(seat, action)

    def _say(self, seat: int, text: str, claims: object = None) -> None:
        with uninterrupted():
            self._recorder.say(seat, text, claims)

    def _save(self) -> None:
        with uninterrupted(), writing(self._path):
            write_record(self._recorder.record(self._kinds), self._path)

    # What is on the screen

    def _decision(self, seat: int) -> Json:
        decision = self._state.decision(seat)
        assert decision is not None
        return decision

    def _hand_to(self, seat: int) -> None:
        if seat == self._holder:
            return
        name = printable(self._game.seat_names[seat])
        if self._holder is not None:
            _drop_typeahead()
            read_line(f"{name} is next. Press Enter to clear the screen. ")
            if self._out.is_terminal:
                self._out.file.write("\x1b[H\x1b[2J\x1b[3J")  # The last of these clears the scrollback too.
            with suppress(ImportError):
                import readline

                readline.clear_history()
        self._holder = None
        _drop_typeahead()
        if read_line(f"Hand over to {name}, and press Enter when only they can see. ").lower() in ("q", "quit"):
            raise EOFError
        self._holder = seat

    def _news(self) -> list[Json]:
        if self._holder is None:
            return []
        return self._state.observe(self._holder).events[self._events_shown[self._holder] :]

    def _show_news(self) -> None:
        news = self._news()
        self._show_events(news)
        if self._holder is not None:
            self._events_shown[self._holder] += len(news)

    def _show_events(self, events: list[Json]) -> None:
        for event in events:
            if event.get("text") and (self._shows_banter or not event.get("banter")):
                by_person = event.get("seat") not in self._bots
                self._out.print(event_line(event, self._game.seat_names, with_reading=by_person))

    def _show_decision(self, seat: int) -> None:
        self._out.print("", self._game.terminal.draw(self._game, self._state.view(seat)), "")
        recap = self._state.observe(seat).events[self._events_at_last_move[seat] :][-RECAP_EVENTS:]
        if recap and self._out.is_terminal:
            self._out.print("Just now", style="bold")
            self._show_events(recap)
            self._out.print()
        show_menu(self._out, self._game.seat_names[seat], self._decision(seat))

    def _show_ending(self) -> None:
        self._out.print("", self._game.terminal.draw(self._game, self._state.revealed_view()), "")
        if result := self._state.result():
            show_result(self._out, self._game.seat_names, result.to_json())

    # What a person types

    def _ask(self, seat: int, decision: Json) -> str:
        actions = decision["actions"]
        self._words = [action["name"] for action in actions] + [*self._commands, "quit"]
        while True:
            line = read_line(f"{printable(self._game.seat_names[seat])}> ")
            word, _, rest = line.partition(" ")
            word = {"?": "help", "rule": "rules", "talk": "say", "hints": "hint"}.get(word.lower(), word.lower())
            try:
                if line.lower() in ("q", "quit", "exit", "save"):
                    raise EOFError
                if not line:
                    show_menu(self._out, self._game.seat_names[seat], decision)
                elif word in self._commands and line.lower() not in self._words[: len(actions)]:
                    self._commands[word](seat, rest.strip())
                elif len(chosen := chosen_actions(self._state, seat, actions, line)) > 1:
                    show_menu(self._out, "That could mean", decision, only=chosen)
                elif self._confirmed(chosen[0]):
                    return str(chosen[0]["name"])
            except (IllegalAction, InvalidInput) as refusal:
                self._out.print(plain(refusal, "red"))

    def _confirmed(self, action: Json) -> bool:
        if not action.get("warning"):
            return True
        self._out.print(plain(action["warning"], "yellow"))
        return read_line("Do it anyway? [y/N] ").lower() in ("y", "yes")

    def _talk(self, seat: int, text: str) -> None:
        read = self._state.understanding(seat, clean_line(text, "Talk", TALK_LIMIT))
        claims = read.get("claims")
        # A script's next line is its next command, so only a person at a keyboard is asked.
        if claims and sys.stdin.isatty() and self._state.talk_refusal(seat) is None:
            claims = kept_claims(self._out, claims, read["readings"], read_line)
            if claims is None:
                return
        self._say(seat, text, claims)
        converse(self._state, self._bots, self._bots, self._say)
        self._show_news()

    def _switch_banter(self, seat: int, rest: str) -> None:
        if rest.lower() not in ("", "on", "off"):
            raise InvalidInput("Type banter on, or banter off.")
        self._shows_banter = rest.lower() == "on" if rest else not self._shows_banter
        self._out.print(f"Banter is {'on' if self._shows_banter else 'off'}.")

    def _hint(self, seat: int, rest: str) -> None:
        from odyssey.bots.advice import hints

        with working("Thinking"):
            found = hints(self._game, self._state.observe(seat), 0, self._simulations)
        show_hints(self._out, found)

    def _rules(self, seat: int, words: str) -> None:
        show_rules(self._out, search_rules(rulebook(self._game), words), words)

    def _log(self, seat: int, rest: str) -> None:
        self._show_events(self._state.events(seat))

    def _complete_with_tab(self) -> None:
        def complete(start: str, place: int) -> str | None:
            fitting = [word for word in self._words if word.startswith(start.lower())]
            return fitting[place] if place < len(fitting) else None

        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline

                readline.set_completer_delims("")
                readline.set_completer(complete)
                readline.parse_and_bind(
                    "bind ^I rl_complete" if "libedit" in str(readline.__doc__) else "tab: complete"
                )
