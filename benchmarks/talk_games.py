"""What plain English costs a crew in 2001, over deals that are each played twice.

    python -m benchmarks.talk_games [--deals 1000] [--players 4] [--silent]

Bowman plays as `steady` does. In one game he sends exact claims. In the other he only types, in wordings that the
reader's author did not write, and he never notices that a line was misread.
"""

import argparse
import json
import math
import random
from collections import Counter
from pathlib import Path

import odyssey
from odyssey.bots.conversation import converse
from odyssey.bots.playing import seat_bots
from odyssey.core.text import Banter
from odyssey.games.hal.talk.saying import say

WORDINGS = json.loads((Path(__file__).parent / "talk_wordings.json").read_text(encoding="utf-8"))
BOWMAN = 1


def typed(names, claims, rng, tally):
    """The claims in English, as one line each. Cards that are held, or lacked, share a line."""
    lines = []
    for kind in ("have", "lack"):
        if alike := [claim for claim in claims if claim["kind"] == kind]:
            lines.append(alike)
    lines += [[claim] for claim in claims if claim["kind"] not in ("have", "lack")]
    for meant in lines:
        claim = meant[0]
        verb, _, thing = claim.get("action", "").partition(" ")
        key, blanks = f"{claim['kind']} {verb}".strip(), blanks_of(names, meant, verb, thing, rng)
        usable = [one for one in WORDINGS.get(key, []) if all(f"{{{blank}}}" in one for blank in blanks)]
        usable = [one for one in usable if one.count("{") == len(blanks)]
        tally["in the bots' own wordings"] += not usable
        yield (rng.choice(usable).format_map(blanks) if usable else say(names, meant, rng.randrange(1000))), meant


def blanks_of(names, meant, verb, thing, rng):
    claim = meant[0]

    def card(card_id):
        number = names.number(card_id)
        return names.card(card_id) if number is None else rng.choice(["{}", "the {}", "logic {}"]).format(number)

    def name(seat):
        return rng.choice([names.seats[seat], names.familiar(seat), names.familiar(seat).lower()])

    if claim["kind"] in ("have", "lack"):
        *others, last = [card(one["card"]) for one in meant]
        return {"cards": f"{', '.join(others)} and {last}" if others else last}
    if verb == "give" and thing:
        return {"name": name(int(thing.split()[0])), "card": card(thing.split()[1])}
    blanks = {"name": name(claim["to"])} if "to" in claim and not verb else {}
    if "card" in claim:
        blanks["card"] = card(claim["card"])
    if "system" in claim:
        blanks["system"] = names.system(claim["system"])
    if space := claim.get("space") or (verb == "move" and thing):
        blanks["space"] = rng.choice([names.space(space), space.replace("-", " ")])
    if verb == "open" and thing:
        blanks["door"] = names.door(thing)
    return blanks


def crew_win(game, seed, manner, tally):
    """Bowman's mind is a second table, at which every line of his was taken as he meant it."""
    table, mind = game.new_state(seed), game.new_state(seed)
    bots, rng = seat_bots(game, ["steady"] * game.players, seed), random.Random(seed)

    class Bowman:
        def talk(self, _):
            return bots[BOWMAN].talk(mind.observe(BOWMAN))

    def speak(seat, line):
        claims = table.understanding(seat, line)["claims"]
        if seat != BOWMAN or isinstance(line, Banter):
            table.say(seat, line, claims)
            mind.say(seat, line, claims)
            return
        mind.say(seat, line, claims)
        for text, meant in typed(game.talk.names, claims, rng, tally) if manner != "silent" else ():
            table.say(seat, text, meant if manner == "exact" else None)
            read = table.history()[-1].public["claims"]
            tally["lines"] += 1
            tally["misread"] += unaddressed(read) != unaddressed(meant)

    talkers = dict(enumerate(bots)) | {BOWMAN: Bowman()}
    while (seat := table.actor()) >= 0 and table.turns < game.turn_limit:
        converse(table, talkers, [seat], speak)
        action = bots[seat].choose((mind if seat == BOWMAN else table).observe(seat))
        table.apply(seat, action)
        mind.apply(seat, action)
    return table.result() is not None and BOWMAN in table.result().winners


def unaddressed(claims):
    return {str(sorted((claim | {"to": None}).items())) for claim in claims}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--silent", action="store_true", help="also play each deal with none of his lines heard")
    arguments = parser.parse_args()
    game, deals = odyssey.load("2001", players=arguments.players), range(arguments.deals)
    exact = [crew_win(game, seed, "exact", Counter()) for seed in deals]
    print(f"exact: the crew win {sum(exact) / len(deals):.1%} of {len(deals)} deals", flush=True)
    for manner in ["english", "silent"][: 1 + arguments.silent]:
        tally = Counter()
        gaps = [crew_win(game, seed, manner, tally) - exact[seed] for seed in deals]
        mean = sum(gaps) / len(deals)
        margin = 1.96 * math.sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(deals)
        print(
            f"{manner}: {sum(exact) / len(deals) + mean:.1%}, a gap of {100 * mean:+.1f} ± {100 * margin:.1f} points "
            f"(95%); {dict(tally)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
