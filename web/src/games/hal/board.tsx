import { classes, type GameBoard, useListener, useMedia } from "@kit";
import { useEffect, useState } from "preact/hooks";
import { Flights } from "./cards/Flights";
import { HalCards } from "./cards/HalCards";
import { Hand } from "./cards/Hand";
import { type Draft, type Held, HoldingContext, isSame } from "./holding";
import { Abilities } from "./panels/Abilities";
import { Composer } from "./panels/Claims";
import { Crew } from "./panels/Crew";
import { Ending } from "./panels/Ending";
import { Latest, LogPanel, TalkPanel } from "./panels/Feeds";
import { Aim, Goal } from "./panels/Goal";
import { MemoryAid } from "./panels/MemoryAid";
import { Tray } from "./panels/Tray";
import { Ship } from "./ship/Ship";
import { type Facts, type HalTable, memberAt } from "./table";
import "./styles/layout.css";
import "./styles/ship.css";
import "./styles/cards.css";
import "./styles/panels.css";
import "./styles/words.css";
import "./styles/memory.css";

/** What the viewer has picked up. It is put down by Escape, or when the decision or the hand changes. */
function useHeld({ decision, view, seat }: HalTable) {
  const moment = `${seat}/${decision?.id}/${memberAt(view, seat)?.hand}`;
  const [lifted, setLifted] = useState<{ thing: Held | null; moment: string } | null>(null);
  const held = lifted?.moment === moment ? lifted.thing : null;
  useListener("keydown", (event) => event.key === "Escape" && setLifted(null));
  useEffect(() => setLifted((last) => (last?.moment === moment ? last : null)), [moment]);
  return { held, toggle: (thing: Held | null) => setLifted({ thing: isSame(thing, held) ? null : thing, moment }) };
}

function Board(table: HalTable) {
  const { view, seat, decision } = table;
  const isWide = useMedia("(min-width: 1000px) and (min-height: 560px)");
  const { held, toggle } = useHeld(table);
  const [draft, compose] = useState<Draft | null>(null);
  const member = memberAt(view, seat);
  // HAL's cards lie in the dock for HAL and for a spectator, and across the table from the crew.
  const opposite = member && <HalCards class="opposite" />;
  const dock = (
    <div class="hal-dock">
      <Tray />
      {member ? <Hand member={member} /> : <HalCards class="own" />}
    </div>
  );
  const closeComposer = () => {
    compose(null);
    toggle(null);
  };
  return (
    <HoldingContext.Provider value={{ held, toggle, compose }}>
      <div class={classes("hal-board", isWide ? "wide" : "tall", decision && "deciding")} data-step={view.step.kind}>
        {isWide ? (
          <>
            <div class="hal-centre">
              <Ship />
              {dock}
            </div>
            <div class="hal-side left">
              <Goal />
              {opposite}
              <Crew />
              {member && <Abilities title="Your character" crew={[member]} />}
              <MemoryAid />
            </div>
            <div class="hal-side right">
              <TalkPanel />
              <LogPanel />
            </div>
          </>
        ) : (
          <>
            <div class="hal-centre">
              <div class="hal-top">
                {opposite}
                <p class="hal-aim">
                  <Aim />
                </p>
              </div>
              <Ship />
              <Latest />
              <Crew />
              {dock}
            </div>
            <div class="hal-below">
              <TalkPanel />
              <MemoryAid />
              <Abilities title="The characters" crew={view.crew} />
              <Goal />
              <LogPanel />
            </div>
          </>
        )}
        <Flights />
        {draft && <Composer draft={draft} onClose={closeComposer} />}
      </div>
    </HoldingContext.Provider>
  );
}

export default { Board, Ending, waiting: ({ view }) => view.step.text } satisfies GameBoard<Facts>;
