import { classes, Touch } from "@kit";
import type { ComponentChildren } from "preact";
import { Alphabot, Betabot, Intruder } from "../art/figures";
import { actingSeat, type BoticsTable, firstLegal, tipOf, useBotics } from "../table";
import { PAD, type Point, type Spot, TILE } from "./geometry";

/** A piece that slides when its place changes. */
export function Standing({ at, scale = 1, children }: { at: Point; scale?: number; children: ComponentChildren }) {
  return (
    <g class="sb-standing" style={{ transform: `translate(${at.x}px, ${at.y}px) scale(${scale})` }}>
      {children}
    </g>
  );
}

const TARGET = <rect class="sb-target" x="-14" y="-17" width="28" height="35" rx="8" />;

/** A piece with nothing to offer lets a touch through to the space under it, when that can be played. */
const inert = ({ decision }: BoticsTable, action: string | undefined) =>
  !action && ["move", "mine", "connect", "captive"].includes(decision?.kind ?? "") && "sb-inert";

export function BetabotPiece({ seat }: { seat: number }) {
  const table = useBotics();
  const bot = table.view.bots[seat];
  if (!bot) return null;
  const action = firstLegal(table, ...["attack", "zap"].map((verb) => `${verb} ${bot.name.toLowerCase()}`));
  const name = seat === table.seat ? `${bot.name} (you)` : bot.name;
  const where = table.components.places[bot.at]?.name;
  return (
    <Touch
      as="g"
      class={classes("sb-piece", inert(table, action), !table.result && seat === actingSeat(table.view) && "acting")}
      label={`${name}: ${where}`}
      action={action}
      tip={{ title: name, text: `${where}. ${bot.stress} stress, ${bot.shields} shields, speed ${bot.speed}.` }}
    >
      {TARGET}
      {seat === table.seat && <rect class="sb-halo" x="-15.5" y="-18" width="31" height="37" rx="10" />}
      <Betabot seat={seat} stress={bot.stress} />
    </Touch>
  );
}

export function IntruderPiece({ kind, at }: { kind: string; at: string }) {
  const table = useBotics();
  const deeds: Record<string, string> = {
    box: `open box ${at}`,
    elite: "attack elite",
    red: `arm ${at}`,
    armed: `disarm ${at}`,
  };
  const action = firstLegal(table, `attack ${kind} at ${at}`, deeds[kind] ?? "");
  const thing = table.components.cylindroids[kind];
  const hits =
    kind === "elite" ? ` Attacked ${table.view.elite?.hits} of ${table.components.numbers.elite.hits} times.` : "";
  return (
    <Touch
      as="g"
      class={classes("sb-piece arrives", inert(table, action))}
      label={`${thing?.name}: ${table.components.places[at]?.name}`}
      action={action}
      tip={{ ...tipOf(thing), text: `${thing?.text}${hits}` }}
    >
      {TARGET}
      <Intruder kind={kind} />
    </Touch>
  );
}

export function AlphabotPiece() {
  const table = useBotics();
  const her = table.view.alphabot;
  const action = firstLegal(table, "attack alphabot", "deliver alphabot");
  const reward = `Once she reaches the surface, a boosted Connect delivers her for ${table.components.numbers.scoring.alphabot} points.`;
  return (
    <Touch
      as="g"
      class={classes("sb-piece", inert(table, action))}
      label={`Alphabot: ${table.components.places[her.at]?.name}`}
      action={action}
      tip={{ title: "Alphabot", text: `She walks through the six main vaults. ${reward}`, rule: "11.11" }}
    >
      {TARGET}
      <Alphabot angry={her.damaged} />
    </Touch>
  );
}

/** Where the pieces of one space stand: in a row, clear of its name or number. */
function standsAt(spot: Spot, kind: string, index: number, count: number, besideHer: boolean): Point {
  const along = index - (count - 1) / 2;
  const row = (pitch: number, y: number) => ({ x: spot.x + along * pitch, y: spot.y + y });
  if (kind === "extraction" || kind === "production") {
    const pitch = Math.min(30, 104 / count);
    const roof = row(pitch, -TILE.height / 2 - 17);
    // Under a tunnel they stand towards the core, clear of its lock.
    const aside = Math.abs(spot.y) < TILE.height ? Math.min(30, 8 + (count * pitch) / 2) : 0;
    return { x: roof.x - Math.sign(spot.x) * aside, y: roof.y };
  }
  if (kind === "core") return row(count > 2 ? 27 : 32, -20);
  if (kind === "tunnel") return row(22, -36);
  if (kind === "main") return besideHer ? row(19, 25) : row(count > 2 ? 19 : 26, -21);
  const isOnTop = spot.y < -200;
  return isOnTop ? { x: spot.x + Math.sign(spot.x) * (PAD + 20 + index * 22), y: spot.y - 8 } : row(20, -PAD - 12);
}

/** Everything that stands on the planet. Those on the console are shown small, beside Alphabot. */
export function Pieces({ spots }: { spots: Record<string, Spot> }) {
  const { view, components } = useBotics();
  const her = view.alphabot;
  const surfaced = her.vault === "surface";
  const pieces = [
    ...(surfaced && her.delivered_by === null ? [{ key: "her", space: her.at, art: <AlphabotPiece /> }] : []),
    ...view.cylindroids.map(({ kind, at }, index) => ({
      key: `${kind} ${at} ${index}`,
      space: at,
      art: <IntruderPiece kind={kind} at={at} />,
    })),
    ...view.bots.map((bot, seat) => ({ key: bot.name, space: bot.space, art: <BetabotPiece seat={seat} /> })),
  ];
  return (
    <g>
      {pieces.map((piece) => {
        const spot = spots[piece.space];
        if (!spot) return null;
        const company = pieces.filter(({ space }) => space === piece.space);
        const besideHer = piece.space === her.vault;
        const kind = components.places[piece.space]?.kind ?? "";
        const at = standsAt(spot, kind, company.indexOf(piece), company.length, besideHer);
        return (
          <Standing key={piece.key} at={at} scale={besideHer ? 0.8 : 1.08}>
            {piece.art}
          </Standing>
        );
      })}
    </g>
  );
}
