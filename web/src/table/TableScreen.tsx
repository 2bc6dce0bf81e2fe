import { classes, Dialog, type GameBoard, type Table } from "@kit";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import { coverOf } from "../games";
import { TableContext } from "../kit/context";
import { listed, seatLabel } from "../kit/helpers";
import { Icon, type IconName } from "../kit/Icon";
import { TipLayer } from "../kit/tips";
import { Mark } from "../shell/Page";
import { Ending } from "./Ending";
import { focusPlainList, useKeyboardPlay } from "./keyboard";
import { Announcer, Notice, Warning } from "./messages";
import { PlainBoard, PlainList } from "./plain";
import { usePlay } from "./play";
import { RulesReference } from "./RulesReference";
import type { TableSource } from "./source";

interface TableScreenProps {
  source: TableSource;
  /** A line under the game's title. */
  subtitle?: string;
  /** Replaces the top bar's sentence about whose turn it is. */
  status?: ComponentChildren;
  /** Beside that sentence, such as a clock. */
  clock?: ComponentChildren;
  /** Buttons for the top bar. */
  tools?: ComponentChildren;
  /** Strips that stay in sight under the top bar. */
  banners?: ComponentChildren;
  /** Buttons for the ending. Left out, no ending is shown. */
  afterwards?: ComponentChildren;
  /** Advice for the next game, above those buttons. */
  advice?: ComponentChildren;
  /** Several seats share the device, so the ending names its winners and does not say "you". */
  shared?: boolean;
  /** Anything else, drawn inside the game's theme and able to call `useTable()`. */
  children?: ComponentChildren;
}

function whoseTurn(table: Table, board: GameBoard | null): string {
  if (table.result) return table.result.text;
  if (table.decision) return table.decision.prompt;
  const others = table.toAct.map((seat) => seatLabel(table.seats[seat]));
  return board?.waiting?.(table) ?? (others.length ? `Waiting for ${listed(others)}.` : "");
}

/** A fault in a game's drawing must not stop its game, so the plain board takes over. */
function Stage({ board, table }: { board: GameBoard | null; table: Table }) {
  const [fault, tryAgain] = useErrorBoundary(reportError);
  if (board && !fault) return <board.Board {...table} />;
  return <PlainBoard onRetry={fault ? tryAgain : undefined} />;
}

/** Banners make the head taller, and the board gives up that room so that it still fits the screen. */
function shareHeight(head: HTMLElement | null) {
  if (!head) return;
  const observer = new ResizeObserver(() => head.parentElement?.style.setProperty("--head", `${head.offsetHeight}px`));
  observer.observe(head);
  return () => observer.disconnect();
}

/** The frame around a game's board. Give it a new `key` when the viewer changes. */
export function TableScreen(props: TableScreenProps) {
  const { source, clock, tools, banners, afterwards, children } = props;
  const play = usePlay(source);
  const { table } = play;
  const [endingClosed, setEndingClosed] = useState(false);
  const ending = afterwards !== undefined && !play.held ? table.result : null;
  const status = whoseTurn(table, source.board);
  const subtitle = [source.board?.variant?.(table.components), props.subtitle].filter(Boolean).join(" · ");
  const stage = useMemo(() => <Stage board={source.board} table={table} />, [source.board, table]);
  useKeyboardPlay(table);

  return (
    <TableContext.Provider value={table}>
      <div
        class={classes("screen table-screen", coverOf(source.game)?.theme)}
        data-decision={table.decision?.id}
        data-decision-kind={table.decision?.kind}
        data-forced={table.decision?.forced || undefined}
        data-busy={table.busy || undefined}
      >
        <header ref={shareHeight} class="table-head">
          <button type="button" class="button primary skip" onClick={focusPlainList}>
            Skip to the list of moves
          </button>
          <div class="bar">
            <a class="icon-button" href="/" aria-label="Odyssey Table: front page">
              <Mark />
            </a>
            <div class="bar-title">
              <h1>{source.title}</h1>
              {subtitle && <p title={subtitle}>{subtitle}</p>}
            </div>
            <div class={classes("bar-status", table.decision && "mine")}>
              {table.decision && <span class="bar-turn">Your move</span>}
              <p title={status} data-result={ending && endingClosed ? ending.reason : undefined}>
                {props.status ?? status}
              </p>
              {clock}
              {ending && endingClosed && (
                <button type="button" class="button small" onClick={() => setEndingClosed(false)}>
                  Result
                </button>
              )}
            </div>
            <div class="bar-tools">
              <Tool icon="book" label="Rules" onClick={() => table.showRules()} />
              {tools}
            </div>
          </div>
          {banners}
        </header>
        <main>
          {ending && !endingClosed && (
            <Ending
              result={ending}
              board={source.board}
              shared={props.shared}
              advice={props.advice}
              onClose={() => setEndingClosed(true)}
            >
              {afterwards}
            </Ending>
          )}
          <div class="stage">{stage}</div>
          <PlainList send={play.send} />
          {children}
          <Announcer status={status} />
          <Notice notice={play.notice} onClose={play.dismissNotice} />
          {play.warned && <Warning {...play.warned} />}
          {play.rulesAt !== null && (
            <Dialog title="Rules" side onClose={play.closeRules}>
              <RulesReference rulebook={source.rulebook} at={play.rulesAt} />
            </Dialog>
          )}
          <TipLayer />
        </main>
      </div>
    </TableContext.Provider>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  /** Drawn faintly, but still pressable, so that it can say why not. */
  faint?: boolean;
  onClick(): void;
}

/** A button for the top bar. */
export function Tool({ icon, label, faint, onClick }: ToolProps) {
  return (
    <button type="button" class={classes("icon-button tool", faint && "faint")} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
