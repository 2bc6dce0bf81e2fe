"""The board in a terminal, from a view alone. Places, cards and items are shown by the ids that actions use."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import cast

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.console import GRID
from odyssey.games.stress_botics.schema.components import Components
from odyssey.games.stress_botics.schema.ids import CONSOLE_IDS, TANK_IDS, TERM_IDS
from odyssey.games.stress_botics.schema.view import BetabotView, OfferView, View

_SEAT_STYLES = ["bold bright_blue", "bold green", "bold dark_orange", "bold hot_pink"]
_SIGNED = {"calm": "-{} stress", "stress": "+{} stress", "shields": "+{} shields"}


def draw(game: Game, view: Json) -> RenderableType:
    return _board(cast(Components, game.components()), cast(View, view))


def _board(parts: Components, view: View) -> RenderableType:
    order = Text(" > ").join(_name(view, seat) for seat in view["order"])
    title = Text.assemble(
        (f"Round {view['round']}, {view['phase']}", "bold"), f" · pressure {view['pressure']} · ", order
    )
    if view["phase"] == "over":
        return Group(Rule(f"The game is over, after {view['round'] - 1} rounds"), _score_sheet(view))
    own = [seat for seat in view["order"] if seat == view["seat"]]
    seats = [seat for seat in view["order"] if seat not in own] + own
    return Group(
        Rule(title),
        _ships(parts, view),
        Rule("The planet", style="dim"),
        _planet(parts, view),
        Rule("Alphabot", style="dim"),
        _alphabot(parts, view),
        _rows(_offers(parts, view)),
        *(_betabot(parts, view, seat) for seat in seats),
    )


def _name(view: View, seat: int) -> Text:
    return Text(view["bots"][seat]["name"], _SEAT_STYLES[seat])


def _rows(rows: Iterable[tuple[str | Text, str | Text]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style="dim", no_wrap=True, min_width=9)
    grid.add_column()
    for heading, text in rows:
        if text:
            grid.add_row(Text.assemble(heading), Text.assemble(text))
    return grid


def _amounts(amounts: Mapping[str, int]) -> str:
    return ", ".join(_SIGNED.get(term, "{} " + term).format(count) for term, count in amounts.items())


def _cost(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {term}" for term, count in amounts.items())


def _pile(things: Iterable[str]) -> str:
    return _amounts(Counter(things))


def _either(goods: list[str]) -> str:
    return "batteries" if sorted(goods) == sorted(TERM_IDS[T.BATTERY : T.GOODS]) else "/".join(goods)


def _offer(offer: OfferView) -> str:
    return f"{_cost(offer['cost'])} → {_amounts(offer['gain'])}" if offer["cost"] else _amounts(offer["gain"])


def _joined(parts: Iterable[str | Text], between: str = " · ") -> Text:
    return Text(between).join(Text.assemble(part) for part in parts if part)


def _occupants(view: View, place: str) -> Text:
    things = [Text(one["kind"], "red") for one in view["cylindroids"] if one["at"] == place]
    things += [Text("box", "yellow") for box in view["boxes"] if box == place]
    things += [Text("ELITE", "bold red")] if view["elite"] and view["elite"]["at"] == place else []
    her = [Text("ALPHABOT", "bold cyan")] * (place in (view["alphabot"]["at"], view["alphabot"]["vault"]))
    return _joined(
        [*her, *(_name(view, seat) for seat, bot in enumerate(view["bots"]) if bot["at"] == place), *things], " "
    )


def _ships(parts: Components, view: View) -> Table:
    rows: list[tuple[str | Text, str | Text]] = []
    for name, ship in view["ships"].items():
        letters = parts["ships"][name]["letters"]
        track = Text()
        for step in range(parts["ships"][name]["length"]):
            mark = next((letter for letter, space in letters.items() if space["step"] == step), "·")
            track.append(
                f"[{'>' if mark == '·' else mark}]" if step == ship["step"] else mark,
                "bold reverse" * (step == ship["step"]),
            )
        spaces = [
            Text(f"{letter}≤{letters[letter]['limit']} {letters[letter]['stresses']}")
            if seat is None
            else Text.assemble(f"{letter} ", _name(view, seat))
            for letter, seat in ship["markers"].items()
        ]
        state = "gone" if ship["gone"] else f"wants {ship['demands']}"
        rows.append((name, _joined([track, state, _joined(spaces, ", ")], "  ")))
        lines = parts["objectives"][ship["objective"]]["lines"]
        takes = "; ".join(f"{line['up_to']} {_either(line['takes'])} at {line['points']}" for line in lines)
        rows.append(("", Text(f"takes up to {takes}" if ship["demands"] else "", "dim")))
    return _rows(rows)


def _lock(parts: Components, view: View, place: str) -> Text:
    return Text("locked" if any(place in parts["barriers"][lock]["places"] for lock in view["locks"]) else "", "bold")


def _planet(parts: Components, view: View) -> Table:
    core = view["core"]
    rows: list[tuple[str | Text, str | Text]] = [
        (
            "core",
            _joined(
                [
                    _occupants(view, "core"),
                    f"mine {_amounts(core['yield'])}" + (f" ({core['lava']} left)" if core["lava"] else ""),
                    " | ".join(map(_offer, core["offers"])),
                    f"open to {', '.join(core['exits']) or 'nowhere'}",
                ]
            ),
        )
    ]
    for sector, letter in enumerate(view["letters"], 1):
        spaces = [name for name, place in parts["places"].items() if place["sector"] == sector]
        others = [
            _joined([name, _lock(parts, view, name), _occupants(view, name)], " ")
            for name in spaces
            if name not in view["vaults"]
        ]
        rows.append((Text(f"Sector {letter}", "bold not dim"), _joined(others)))
        for name in spaces:
            if vault := view["vaults"].get(name):
                work = (
                    f"mine {_amounts(vault['yield'])}" if vault["yield"] else " | ".join(map(_offer, vault["offers"]))
                )
                loose = f"pick up {_pile(vault['loose'])}" if vault["loose"] else ""
                rows.append(
                    (
                        f" {name}",
                        _joined([_occupants(view, name), _lock(parts, view, name), work, Text(loose, "italic")]),
                    )
                )
        if (left := view["tunnels"].get(f"tunnel-{sector}")) is not None:
            lock = f"locked by {_pile(left)}" if left else "open"
            rows.append((f"tunnel-{sector}", _joined([_occupants(view, f"tunnel-{sector}"), lock])))
    return _rows(rows)


def _alphabot(parts: Components, view: View) -> RenderableType:
    her = view["alphabot"]
    if her["vault"] == "surface":
        seat = her["delivered_by"]
        return (
            Text.assemble("Delivered by ", _name(view, seat)) if seat is not None else Text(f"Waiting at {her['at']}")
        )
    console = Table(show_header=False, show_lines=True, padding=0, border_style="dim")
    for _ in range(3):
        console.add_column(width=12, justify="center")
    cells = [CONSOLE_IDS[place - T.CONSOLE] for place in GRID]
    for row in range(3):
        console.add_row(
            *(
                _joined([Text(cell.removeprefix("console-"), "dim"), _occupants(view, cell)], " ")
                for cell in cells[3 * row :][:3]
            )
        )
    hatch = parts["hatches"][view["hatch"]["tile"]]
    belt = [space["kind"] + "+box" * space["box"] + "+elite" * space["elite"] for space in view["belt_spaces"][:3]]
    facts: list[tuple[str | Text, str | Text]] = [
        ("in", f"{her['vault']}, heading {her['heading']}"),
        ("shields", f"{her['shields']}{', damaged' * her['damaged']}, AI {her['marker']}"),
        ("batteries", _amounts({colour: count for colour, count in her["batteries"].items() if count})),
        ("tank", _pile(her["tank"])),
        ("control", _occupants(view, "control")),
        ("server", _occupants(view, "server")),
        ("hatch", f"{'open' if view['hatch']['open'] else 'closed'}: {hatch['action']} {_amounts(hatch['gain'])}"),
        ("belt", ", ".join(belt)),
    ]
    side_by_side = Table.grid(padding=(0, 1))
    side_by_side.add_row(console, _rows(facts))
    return side_by_side


def _offers(parts: Components, view: View) -> list[tuple[str | Text, str | Text]]:
    offers = view["offers"]

    def priced(items: list[str | None]) -> str:
        return "; ".join(
            f"{item} ({_cost(offers['prices'][item]['cost'])}: {parts['items'][item]['points']} pts)"
            for item in items
            if item
        )

    tops = [
        f"{view['decks'][action]['top'] or f'no {action}'} ({view['decks'][action]['size']})"
        for action in parts["actions"]
    ]
    hers = [("standby", priced([offers["standby"]])), ("server", priced(offers["server"]))]
    return [
        *(hers if view["alphabot"]["vault"] != "surface" else []),
        ("for sale", priced(offers["board"])),
        ("decks", " · ".join(tops)),
    ]


def _betabot(parts: Components, view: View, seat: int) -> Group:
    bot = view["bots"][seat]
    title = _joined(
        [
            _name(view, seat),
            f"at {bot['at']}",
            f"stress {bot['stress']}",
            f"shields {bot['shields']}",
            "status flipped" * bot["status_flipped"],
            f"score {bot['score']}",
        ]
    )
    tanks = [
        f"{name}: {_pile(tank)}" for name, tank in zip(TANK_IDS, [*bot["tanks"], bot["hazard"]], strict=True) if tank
    ]
    track = f"{' '.join(bot['batteries']) or 'none'} ({len(bot['batteries'])} of {bot['battery_room']})"
    made = [f"{one['ship']} {one['letter']} {one['points']} pts" for one in bot["deliveries"]]
    rows: list[tuple[str | Text, str | Text]] = [
        ("batteries", _joined([track, f"boost {bot['boost']}" if bot["boost"] else "", f"speed {bot['speed']}"])),
        ("tanks", " | ".join(tanks) or "empty"),
        ("cargo", _joined([" ".join(bot["cargo"]), f"{bot['markers']} markers", *made, _cards_held(bot)])),
        ("captives", ", ".join(f"{hold}: {colour}" for hold, colour in enumerate(bot["captives"], 1) if colour)),
    ]
    rows += [("keeps", f"{box}: {parts['boxes'][box]['text']}") for box in bot["kept"]]
    if bot["hand"] is None or bot["program"] is None or bot["secondary"] is None:
        rows.append(("items", ", ".join(filter(None, bot["items"]))))
    else:
        rows += [
            (f"item {slot}", f"{item}: {parts['items'][item]['text']}")
            for slot, item in enumerate(bot["items"], 1)
            if item
        ]
        rows += [("hand", ", ".join(bot["hand"]) or "empty"), ("program", " then ".join(bot["program"]))]
        rows.append(("secondary", " ".join(part["text"] for part in parts["secondaries"][bot["secondary"]]["parts"])))
    return Group(Rule(title, align="left", style="dim"), _rows(rows))


def _cards_held(bot: BetabotView) -> str:
    if bot["hand"] is not None:
        return f"may program {bot['program_limit']}"
    return f"{bot['hand_size']} in hand" + (f", {bot['program_size']} programmed" if bot["program_size"] else "")


def _score_sheet(view: View) -> Table:
    sheet = Table(title="Final score", show_footer=True)
    sheet.add_column("", "Total")
    for seat, bot in enumerate(view["bots"]):
        sheet.add_column(_name(view, seat), str(bot["score"]), justify="right")
    for source in ("deliveries", "secondary", "alphabot", "items", "cards", "shields", "stress"):
        points = [
            sum(line["points"] for line in bot["score_sheet"] if line["source"] == source) for bot in view["bots"]
        ]
        sheet.add_row(source.title(), *map(str, points))
    return sheet
