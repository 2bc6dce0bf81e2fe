import { type GameBoard, type Result, Scroller, useTable } from "@kit";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { listed, seatLabel } from "../kit/helpers";
import { Icon } from "../kit/Icon";

interface EndingProps {
  result: Result;
  board: GameBoard | null;
  shared?: boolean;
  advice?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** Not a modal: the board behind it has just turned every card face up. */
export function Ending({ result, board, shared, advice, onClose, children }: EndingProps) {
  const table = useTable();
  const sheet = useRef<HTMLElement>(null);
  const [fault] = useErrorBoundary(reportError);
  useEffect(() => {
    if (!document.activeElement?.matches("input")) sheet.current?.focus({ preventScroll: true });
  }, []);
  const winners = result.winners.map((seat) => (shared && table.seats[seat]?.role) || seatLabel(table.seats[seat]));
  let headline = `${listed(winners)} ${winners.length === 1 ? "wins" : "win"}`;
  if (table.seat !== null && !shared) headline = result.winners.includes(table.seat) ? "You win" : "You lose";
  if (winners.length === 0) headline = "No winner";
  return (
    <section ref={sheet} class="ending" aria-label="The result" tabIndex={-1}>
      <button type="button" class="icon-button" aria-label="Close" onClick={onClose}>
        <Icon name="close" />
      </button>
      <div class="stack" data-result={result.reason}>
        <p class="eyebrow">The game is over</p>
        <h2>{headline}</h2>
        <p>{result.text}</p>
      </div>
      {board?.Ending && !fault && (
        <Scroller class="ending-more" focusable>
          <board.Ending {...table} />
        </Scroller>
      )}
      {advice}
      <div class="buttons even">
        {children}
        <button type="button" class="button" onClick={onClose}>
          Look at the board
        </button>
      </div>
    </section>
  );
}
