/** The two arrangements of the table: all at once on a wide screen, and as tabbed panels on a narrow one. */

import { classes, Touch } from "@kit";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Amounts } from "./art/Amounts";
import { SEAT_COLOURS } from "./art/figures";
import { Icon } from "./art/Glyph";
import { Bay } from "./betabot/Bay";
import { Kit } from "./betabot/Kit";
import type { Owner } from "./betabot/owner";
import { Vitals } from "./betabot/Vitals";
import { Decks } from "./cards/Decks";
import { Hand } from "./cards/Hand";
import { Console } from "./console/Console";
import { Hull } from "./console/Hull";
import { Shop } from "./console/Wares";
import { homeOf, type Panel, panelNeeded, panelOfAnchor } from "./panels/homes";
import { Rivals } from "./panels/Rivals";
import { Feeds, Narrator, Round } from "./panels/Round";
import { Tray } from "./panels/Tray";
import { Planet } from "./planet/Planet";
import type { Playback } from "./playback";
import { Ships } from "./ships/Ships";
import { movesOf, useBotics } from "./table";

interface LayoutProps {
  owner: Owner;
  playback: Playback;
}

/** With more buttons than this in the tray, the hand gives it room. */
const ROOMY_TRAY = 3;

export function Wide({ owner, playback }: LayoutProps) {
  const table = useBotics();
  const isCrowded = movesOf(table).filter((move) => homeOf(table, move) === "tray").length > ROOMY_TRAY;
  return (
    <>
      <div class="sb-dock" style={{ "--seat": SEAT_COLOURS[owner.seat] }}>
        <div class={classes("sb-desk", isCrowded && "crowded")}>
          <Tray />
          <Hand {...owner} />
        </div>
        <Vitals {...owner} />
        <Bay {...owner} />
        <Kit {...owner} />
      </div>
      <div class="sb-column sky">
        <Ships />
        <Shop />
        <Decks />
      </div>
      <div class="sb-world">
        <Planet />
        <Narrator playback={playback} />
      </div>
      <div class="sb-column depths">
        <Console />
        <Hull />
      </div>
      <div class="sb-column company">
        <Round />
        <Rivals />
        <Feeds />
      </div>
    </>
  );
}

const MARGIN = 8;

const TABS: Record<Panel, string> = {
  planet: "Planet",
  console: "Console",
  ships: "Ships",
  you: "Board",
  rivals: "Rivals",
  log: "Log",
};

/** The panel in front: the one that the viewer chose, until a new decision needs another. */
function usePanel(): [Panel, (panel: Panel) => void] {
  const table = useBotics();
  const id = table.decision?.id;
  const [chosen, setChosen] = useState({ panel: panelNeeded(table) ?? "planet", id });
  const panel = chosen.id === id ? chosen.panel : (panelNeeded(table) ?? chosen.panel);
  const choose = (wanted: Panel) => setChosen({ panel: wanted, id });
  useLayoutEffect(() => {
    choose(panel);
    const show = (event: Event) => {
      const wanted = panelOfAnchor(String((event as CustomEvent).detail));
      if (wanted) choose(wanted);
    };
    document.addEventListener("show-anchor", show);
    return () => document.removeEventListener("show-anchor", show);
  }, [id]);
  return [panel, choose];
}

export function Tabbed({ owner, playback }: LayoutProps) {
  const table = useBotics();
  const [panel, choose] = usePanel();
  const front = useRef<HTMLDivElement>(null);
  // A panel can be taller than its room, and what is lit must not lie out of sight.
  useLayoutEffect(() => {
    const box = front.current;
    const lit = [...(box?.querySelectorAll(".lit") ?? [])].map((thing) => thing.getBoundingClientRect());
    if (!box || !lit.length) return;
    const frame = box.getBoundingClientRect();
    const above = Math.min(...lit.map(({ top }) => top)) - frame.top - MARGIN;
    const below = Math.max(...lit.map(({ bottom }) => bottom)) - frame.bottom + MARGIN;
    box.scrollTop += (Math.min(above, Math.max(0, below)) * box.offsetHeight) / frame.height;
  }, [panel, table.decision?.id]);
  const needsHand = ["draw", "program", "discard"].includes(table.decision?.kind ?? "");
  const panels: Record<Panel, ComponentChildren> = {
    planet: [<Planet key="planet" />, <Decks key="decks" />],
    console: [<Console key="console" />, <Hull key="hull" />],
    ships: [<Ships key="ships" />, <Shop key="shop" />],
    you: (
      <>
        <Bay {...owner} />
        <Vitals {...owner} />
        <Kit {...owner} />
        {!needsHand && <Hand {...owner} />}
      </>
    ),
    rivals: <Rivals />,
    log: <Feeds />,
  };
  const { stress, shields, score } = owner.bot;
  return (
    <>
      <div class="sb-desk">
        <Narrator playback={playback} />
        <Tray />
        {needsHand && <Hand {...owner} />}
      </div>
      <div class="sb-strip">
        <Round />
        <Touch
          label={`${owner.bot.name}: ${stress} stress, ${shields} shields, ${score} points`}
          tip={{
            title: owner.bot.name,
            text: `${stress} stress, ${shields} shields, and ${score} points if the game ended now.`,
          }}
        >
          <Amounts of={{ stress, shields, points: score }} />
        </Touch>
      </div>
      <nav class="sb-tabs" aria-label="Panels">
        {(Object.keys(TABS) as Panel[]).map((tab) => (
          <Touch
            key={tab}
            class="sb-tab"
            label="Panel"
            selected={tab === panel}
            leadsTo={
              tab === panel ? [] : movesOf(table).flatMap((move) => (homeOf(table, move) === tab ? [move.name] : []))
            }
            onTouch={() => choose(tab)}
            data-tab={tab}
          >
            <Icon name={tab} />
            {TABS[tab]}
          </Touch>
        ))}
      </nav>
      <div
        key={panel}
        ref={front}
        class={classes("sb-panel", `shows-${panel}`, table.decision?.kind === "draw" && "drawing")}
        style={{ "--seat": SEAT_COLOURS[owner.seat] }}
      >
        {panels[panel]}
      </div>
    </>
  );
}
