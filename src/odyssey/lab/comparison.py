"""Whether a change of edition or option makes a real difference, judged on paired deals."""

from odyssey.core.json_types import Json
from odyssey.lab.outcome import SIDE
from odyssey.lab.plan import Plan
from odyssey.lab.statistics import ALPHA, holm, paired_difference
from odyssey.lab.summary import heading, summarize
from odyssey.lab.tally import HUNDREDTHS, Totals
from odyssey.lab.wording import counted

FEW_DEALS = 30
"""Below this, the intervals lean on approximations that do not yet hold."""
_LAST = {"seat": 1, "ending": 2, "figure": 3}


def comparison(plan: Plan, totals: Totals) -> Json:
    differences = [_differences(plan, totals, arm) for arm in range(1, len(plan.arms))]
    # One correction over the whole run: a sweep that looks at more values gets more chances of a fluke.
    everything = [row for rows in differences for row in rows]
    for row, adjusted in zip(everything, holm([row["p"] for row in everything]), strict=True):
        row["adjusted_p"] = adjusted
        real = adjusted < ALPHA and row["deals"] >= FEW_DEALS
        row["verdict"] = "real" if real else "unclear" if row["p"] < ALPHA else "none"
    return heading(plan) | {
        "deals": totals.deals,
        "deals_asked": plan.deals,
        "variants": [
            {"label": arm.label, **summarize([arm], tally)} for arm, tally in zip(plan.arms, totals.arms, strict=True)
        ],
        "comparisons": [
            {"baseline": plan.arms[0].label, "variant": arm.label, **_verdict(rows, totals.deals), "differences": rows}
            for arm, rows in zip(plan.arms[1:], differences, strict=True)
        ],
    }


def _differences(plan: Plan, totals: Totals, arm: int) -> list[Json]:
    pairs = totals.pairs
    keys = [key for key in pairs.deals if key[0] == arm]
    if any(kind == SIDE for _, kind, _ in keys):
        # Seats win with their side, so other win rates would only repeat it.
        keys = [key for key in keys if key[1] in (SIDE, "ending", "figure")]
    rows = []
    for key in sorted(keys, key=lambda key: (_LAST.get(key[1], 0), key[2] != "turns", key)):
        _, kind, name = key
        is_rate = kind != "figure"
        deals = totals.deals if kind == "ending" else pairs.deals[key]
        sums = pairs.before[key], pairs.after[key], pairs.squares[key]
        difference = paired_difference(deals, *sums, unit=1 if is_rate else HUNDREDTHS, is_rate=is_rate)
        rows.append(
            {"measure": _measure(kind, name), "kind": kind, "is_rate": is_rate, "changed": sums[2] > 0, **difference}
        )
    return rows


def _measure(kind: str, name: str) -> str:
    worded = {SIDE: f"{name} wins", "ending": f"ending: {name}", "figure": name}
    return worded.get(kind, f"{kind} {name} wins")


def change_in_words(row: Json) -> str:
    """Such as "+4.2 points (+1.0 to +7.3)"."""
    scale, digits, unit = (100, 1, " points") if row["is_rate"] else (1, 2, "")
    change = f"{row['difference'] * scale:+.{digits}f}{unit}"
    if row["low"] is None:
        return change
    return f"{change} ({row['low'] * scale:+.{digits}f} to {row['high'] * scale:+.{digits}f})"


def _distinct(rows: list[Json]) -> list[Json]:
    """One side's gain is the other's loss, and may be one ending's gain too: that is one fact."""
    facts: dict[object, Json] = {}
    for row in rows:
        fact = (round(abs(row["difference"]), 9), round(row["p"], 9)) if row["is_rate"] else row["measure"]
        facts.setdefault(fact, row)
    return list(facts.values())


def _verdict(rows: list[Json], deals: int) -> Json:
    def listed(verdict: str) -> str:
        found = [f"{row['measure']} {change_in_words(row)}" for row in _distinct(rows) if row["verdict"] == verdict]
        return "; ".join(found[:3]) + (f"; and {len(found) - 3} more" if len(found) > 3 else "")

    wins = [row for row in rows if row["kind"] not in ("ending", "figure")]
    bound = max((max(-row["low"], row["high"]) for row in wins), default=1.0)
    hidden = f"A win rate could still have moved by up to {100 * bound:.0f} points; more games would narrow that."
    if not any(row["changed"] for row in rows):
        verdict, text = "identical", "No difference: every deal came out the same in every measure."
    elif listed("real"):
        verdict, text = "real", f"The difference is real: {listed('real')}."
        if all(row["verdict"] != "real" for row in wins):
            text += f" No change in who wins was shown. {hidden}"
    elif deals < FEW_DEALS:
        verdict, text = "unclear", f"Too few games to tell: play at least {FEW_DEALS}, and hundreds for a small change."
    elif listed("unclear"):
        verdict = "unclear"
        text = f"Unclear: {listed('unclear')}. Among so many measures that may be chance, so play more games."
    else:
        verdict, text = "none", f"No difference was shown in {counted(deals, 'paired deal')}. {hidden}"
    return {"verdict": verdict, "text": text}
