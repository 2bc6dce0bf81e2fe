import { classes, Touch, useAimedAction, useListener } from "@kit";
import { useState } from "preact/hooks";
import { Icon } from "../art/Glyph";
import { Card, cardLabel, cardTip } from "../cards/Card";
import { type BoticsTable, type Detail, range, useBotics } from "../table";
import type { Owner } from "./owner";
import { type Lifted, Tank } from "./Tank";

/** Takes one card out of the program: it and those after it come back, and those after it are laid again. */
async function takeOut({ takeBack, act }: BoticsTable, program: string[], position: number): Promise<void> {
  for (const _ of program.slice(position)) if (!(await takeBack?.())) return;
  for (const card of program.slice(position + 1)) if (!(await act(`program ${card}`))) return;
}

function Slot({ bot, seat, mine, slot }: Owner & { slot: number }) {
  const table = useBotics();
  const { view, components } = table;
  const aimed = useAimedAction<Detail>()?.detail;
  const inPlay = view.pending.steps[0]?.seat === seat ? view.pending.turn : null;
  const isPlaying = inPlay !== null && slot === bot.slot;
  const position = slot - bot.slot - (inPlay ? 1 : 0);
  const anchor = `slot-${slot + 1}`;

  if (isPlaying || (position >= 0 && position < (bot.program_size ?? 0))) {
    const id = isPlaying ? inPlay.card : bot.program?.[position];
    const state = isPlaying ? (inPlay.boosted ? "boosted" : "in play") : undefined;
    const comesOut = mine && table.decision?.kind === "program" && table.takeBack !== null;
    return (
      <Touch
        onTouch={comesOut ? () => takeOut(table, bot.program ?? [], position) : undefined}
        class={classes("sb-holder sb-slot", isPlaying && "playing")}
        label={`Slot ${slot + 1}, ${state ?? "face down"}. ${id ? cardLabel(components, id) : ""}`}
        action={mine && position === 0 && table.legal("reveal") ? "reveal" : undefined}
        tip={
          id
            ? cardTip(components, id)
            : { title: "A programmed card", text: "It is secret until its turn.", rule: "5.3" }
        }
        data-anchor={anchor}
      >
        <Card id={id} />
        {(state || comesOut) && <span class="sb-ribbon">{state ?? "take out"}</span>}
      </Touch>
    );
  }

  const isOpen = slot < bot.program_limit;
  const isNext = mine && isOpen && table.decision?.kind === "program" && position === bot.program_size;
  const { third_card, fourth_card } = components.numbers.betabot;
  const needs = slot === 2 ? third_card : fourth_card;
  const text = isOpen
    ? `Cards are played from left to right. Tank ${slot + 1} pays to keep this one.`
    : `It opens with ${needs} batteries on the track.`;
  return (
    <Touch
      class={classes("sb-holder sb-slot", isNext && "next", !isOpen && "shut")}
      label={`Slot ${slot + 1} is empty. ${text}`}
      tip={{ title: `Program slot ${slot + 1}`, text, rule: isOpen ? "6.5" : "3.9" }}
      data-anchor={anchor}
    >
      {isNext && aimed?.card ? (
        <Card id={aimed.card} />
      ) : (
        <span class="sb-card empty">
          {isOpen ? <b>{slot + 1}</b> : <Icon name="lock" />}
          {isOpen ? (isNext ? "next card" : "slot") : `${needs} batteries`}
        </span>
      )}
    </Touch>
  );
}

/** The program slots, each over its tank, and the hazard tank beside them. */
export function Bay(owner: Owner) {
  const { decision } = useBotics();
  const [held, setHeld] = useState<{ what: Lifted | null; decision: unknown } | null>(null);
  const lifted = held?.decision === decision?.id ? (held?.what ?? null) : null;
  const lift = (what: Lifted | null) => setHeld({ what, decision: decision?.id });
  useListener("keydown", (event) => event.key === "Escape" && setHeld(null));
  return (
    <div class="sb-bay">
      <div class="sb-program" data-anchor="program">
        {range(4).map((slot) => (
          <Slot key={slot} {...owner} slot={slot} />
        ))}
      </div>
      <div class="sb-tanks" data-anchor="tanks">
        {["1", "2", "3", "4"].map((id) => (
          <Tank key={id} {...owner} id={id} lifted={lifted} lift={lift} />
        ))}
      </div>
      <Tank {...owner} id="hazard" lifted={lifted} lift={lift} />
    </div>
  );
}
