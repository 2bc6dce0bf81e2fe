import { classes, type GameBoard, TableContext } from "@kit";
import { useMemo, useRef, useState } from "preact/hooks";

import { useFit } from "./fit";
import { Tabbed, Wide } from "./layouts";
import { waiting } from "./panels/coaching";
import { Key } from "./panels/Key";
import { RivalBoard } from "./panels/Rivals";
import { Projection, ScoreSheet } from "./panels/Scores";
import { SpotlightContext, usePlayback } from "./playback";
import { type Sheet, SheetsContext } from "./sheets";
import { Planner } from "./ships/Planner";
import { actingSeat, type BoticsTable, type Components, type Facts } from "./table";
import "./styles/layout.css";
import "./styles/planet.css";
import "./styles/ships.css";
import "./styles/console.css";
import "./styles/panels.css";
import "./styles/tray.css";
import "./styles/cards.css";
import "./styles/betabot.css";
import "./styles/sheets.css";

function Board(live: BoticsTable) {
  const playback = usePlayback(live);
  const table = useMemo(() => ({ ...live, view: playback.view }), [live, playback.view]);
  const { isWide, zoom } = useFit();
  const [sheet, open] = useState<Sheet | null>(null);
  const sheets = useMemo(() => ({ open }), []);
  const close = () => open(null);

  // Someone with no seat looks over the shoulder of whoever acted last.
  const followed = useRef(0);
  followed.current = table.seat ?? actingSeat(table.view) ?? followed.current;
  const bot = table.view.bots[followed.current];
  if (!bot) return null;
  const Layout = isWide ? Wide : Tabbed;

  return (
    <TableContext.Provider value={table}>
      <SheetsContext.Provider value={sheets}>
        <SpotlightContext.Provider value={playback.step?.event}>
          <div class={classes("sb-fit", isWide ? "wide" : "tabbed")} style={{ "--zoom": String(zoom) }}>
            <div class="sb-board">
              <Layout owner={{ bot, seat: followed.current, mine: table.seat !== null }} playback={playback} />
            </div>
          </div>
        </SpotlightContext.Provider>
        {sheet === "planner" && <Planner onClose={close} />}
        {sheet === "score" && <Projection onClose={close} />}
        {sheet === "key" && <Key onClose={close} />}
        {typeof sheet === "number" && <RivalBoard seat={sheet} onClose={close} />}
      </SheetsContext.Provider>
    </TableContext.Provider>
  );
}

const variant = (components: Components) => (components.variant === "base" ? "Base game" : undefined);

export default { Board, Ending: ScoreSheet, waiting, variant } satisfies GameBoard<Facts>;
