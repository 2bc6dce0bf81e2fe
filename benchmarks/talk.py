"""How well 2001's reader understands labelled lines of talk, and how long it takes over the longest.

    python benchmarks/talk.py [FILE.jsonl ...] [--misses]

docs/talk.md has the format. With no file, it scores those in tests/games/hal/talk/lines.
"""

import argparse
import json
import random
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

import odyssey
from odyssey.core.text import TALK_LIMIT

LINES = Path(__file__).parent.parent / "tests/games/hal/talk/lines"
LIMIT_MS = 10
STATEMENTS = ("have", "lack", "will", "wont", "yes", "no")


@dataclass
class Score:
    lines: int = 0
    with_claims: int = 0
    whole: int = 0
    """Lines with claims that were read as those claims and no others."""
    to_the_letter: int = 0
    """The same, with no allowance for claims that add nothing."""
    invented: int = 0
    """Lines read with a claim that their labels do not have, to any listener."""
    misses: list[str] = field(default_factory=list)


def comparable(game, claims, any_phone):
    """A set, with "repair-*" and "logic-*" spelled out. With `any_phone`, the picturephones are not told apart."""
    cards = game.talk.names.cards
    found = set()
    for claim in claims:
        if (claim["kind"], claim.get("card")) == ("query", "logic-*"):
            claim = {key: value for key, value in claim.items() if key != "card"}
        card = claim.get("card", "")
        group = [one for one in cards if one.startswith(card[:-1])] if card.endswith("*") else []
        for each in [claim | {"card": one} for one in group] or [claim]:
            rest = [f"{key}={each[key]}" for key in ("action", "system", "card", "space", "run", "to") if key in each]
            text = " ".join([each["kind"], *rest])
            found.add(text.replace("phone-a", "phone").replace("phone-b", "phone") if any_phone else text)
    return found


def in_effect(claims):
    """Without what changes nothing for a listener: whom a statement is said to, and a claim that another implies."""
    claims = [
        {key: value for key, value in claim.items() if key != "to" or claim["kind"] not in STATEMENTS}
        for claim in claims
    ]
    return [claim for claim in claims if not any(implies(other, claim) for other in claims)]


def implies(claim, other):
    if other["kind"] in ("yes", "no"):
        return claim["kind"] not in ("yes", "no")
    if other["kind"] == "have" and claim["kind"] == "will":
        return claim["action"].startswith("give") and claim["action"].endswith(f" {other['card']}")
    is_same_card = claim.get("card") == other.get("card")
    return is_same_card and (claim["kind"], other["kind"]) in (("offer", "have"), ("need", "lack"))


def score(path):
    game = odyssey.load("2001", players=5)
    result = Score()
    for row in Path(path).read_text(encoding="utf-8-sig").splitlines():
        if not row.strip():
            continue
        line = json.loads(row)
        names = [line.get("names", {}).get(str(seat)) for seat in range(game.players)]
        state = game.new_state(0)
        if line.get("after"):
            state.say(line["after"]["seat"], line["after"]["text"], names=names)
        state.say(line["seat"], line["text"], names=names)
        any_phone = any(str(value).endswith("phone") for claim in line["claims"] for value in claim.values())
        both = line["claims"], state.events(None)[-1]["claims"]
        all_meant, all_read = (comparable(game, claims, any_phone) for claims in both)
        meant, read = (comparable(game, in_effect(claims), any_phone) for claims in both)
        is_invented = bool({one.partition(" to=")[0] for one in read} - {one.partition(" to=")[0] for one in all_meant})
        result.to_the_letter += bool(meant) and all_read == all_meant
        result.lines += 1
        result.with_claims += bool(meant)
        result.whole += bool(meant) and read == meant
        result.invented += is_invented
        if read != meant:
            after = f"   (after: {line['after']['text']})" if line.get("after") else ""
            result.misses.append(
                f"{'!' if is_invented else ' '} {line['seat']}: {line['text']}{after}\n"
                f"      missed {sorted(meant - read)}, added {sorted(read - meant)}"
            )
    return result


def long_lines():
    """Ordinary talk, and what might make a parser go back over its steps, each at the longest allowed."""
    pieces = [
        "I have the 4 and 5, Poole can you bring me the 6? I'll fix gravity, then meet me at the core. ",
        *(
            "1 ",
            "1,",
            "1-",
            "1",
            "a",
            "a ",
            "i ",
            "?",
            ", ",
            "@",
            "the ",
            "no ",
            "im ",
            "idk ",
            "hal ",
            "dave ",
            "é",
            "ﷺ",
        ),
        *("i will ", "i have ", "have 1-5 ", "fix it ", "open it,", "what ", "keep ", "give it ", "no logic,", "so "),
        *("can you ", "go to ", "if ", "why ", "xqzvbnmlkj ", "poole and ", "just ", "me,", "use 1,", "meet here "),
    ]
    lines = [(piece * TALK_LIMIT)[:TALK_LIMIT] for piece in pieces]
    words = "".join(piece + " " for piece in pieces).split()
    rng = random.Random(0)
    return lines + [" ".join(rng.choices(words, k=TALK_LIMIT))[:TALK_LIMIT] for _ in range(100)]


def time_long_lines():
    """The CPU milliseconds that `state.say` takes over each line, the least of three tries."""
    opening = odyssey.load("2001", players=5).new_state(0)
    opening.say(2, "Bowman, can you fix gravity, and do you have the 7?")
    times = []
    for line in long_lines():
        tries = []
        for _ in range(3):
            state, began = opening.clone(), time.process_time()
            state.say(1, line)
            tries.append(1000 * (time.process_time() - began))
        times.append((min(tries), line))
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(LINES.glob("*.jsonl")))
    parser.add_argument("--misses", action="store_true", help="list each misread line; ! marks an invented claim")
    arguments = parser.parse_args()
    for path in arguments.files:
        result = score(path)
        if arguments.misses:
            print(*result.misses, sep="\n")
        print(
            f"{path.name}: {result.whole} of {result.with_claims} lines with claims understood whole "
            f"({result.whole / max(1, result.with_claims):.1%}), {result.to_the_letter} to the letter; "
            f"{result.invented} of {result.lines} lines "
            f"with an invented claim ({result.invented / max(1, result.lines):.1%})"
        )
    times = time_long_lines()
    slowest, line = max(times)
    print(
        f"{TALK_LIMIT} characters: {times[0][0]:.1f} ms for ordinary talk, {slowest:.1f} ms at worst ({line[:24]!r}...)"
    )
    sys.exit(slowest >= LIMIT_MS)


if __name__ == "__main__":
    main()
