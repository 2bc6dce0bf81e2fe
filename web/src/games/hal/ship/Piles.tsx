import { classes, Touch, type TouchProps } from "@kit";
import { Glyph } from "../art/Glyph";
import { useHolding } from "../holding";
import { counted, isCrew, type Side, useHal } from "../table";

export interface OpenPile {
  title: string;
  cards: string[];
}

interface PileProps extends Partial<TouchProps> {
  at: readonly [number, number];
  side: Side | "trash";
  caption: string;
  count: number;
  /** Its cards, where the viewer may look through them. */
  cards: string[] | null;
  onOpen(pile: OpenPile): void;
  title: string;
  text: string;
  rule: string;
}

function Pile({ at, side, caption, count, cards, onOpen, title, text, rule, class: extra, ...touch }: PileProps) {
  const name = `${title}: ${counted(count, "card")}`;
  const layers = Math.min(3, Math.ceil((count - 1) / 8));
  return (
    <Touch
      as="g"
      class={classes("hal-pile", `of-${side}`, count === 0 && "empty", extra)}
      transform={`translate(${at})`}
      label={name}
      tip={{ title: name, text: cards ? `${text} Touch it to look through.` : text, rule }}
      onTouch={cards ? () => onOpen({ title, cards }) : undefined}
      {...touch}
    >
      <rect class="hal-halo" x="-32" y="-42" width="66" height="86" rx="9" />
      {Array.from({ length: Math.max(0, layers) + 1 }, (_, layer) => {
        const shift = (Math.max(0, layers) - layer) * 2;
        return <rect key={layer} class="hal-layer" x={shift - 26} y={shift - 36} width="52" height="72" rx="5" />;
      })}
      {side === "trash" ? (
        <Glyph name="cross" y={-17} size={20} />
      ) : (
        <text class="hal-pile-owner" y="-18">
          {side}
        </text>
      )}
      <text class="hal-pile-count" y="12">
        {count}
      </text>
      <text class="hal-pile-caption" y={at[1] < 0 ? -51 : 55}>
        {caption}
      </text>
    </Touch>
  );
}

/** The decks, discards and trash, in the corners that the ring leaves free. */
export function Piles({ onOpen }: { onOpen(pile: OpenPile): void }) {
  const table = useHal();
  const { heldCard } = useHolding();
  const { hal, crew_cards: crew } = table.view;
  const plays = isCrew(table) && !table.result;
  const reshuffled = "When the deck runs out, they are shuffled into a new one.";
  return (
    <>
      <Pile
        at={[-336, -268]}
        side="hal"
        caption="deck"
        count={hal.deck_count}
        cards={hal.deck}
        onOpen={onOpen}
        title="HAL's deck"
        text="HAL refills from here after every card."
        rule="3.1"
        data-anchor="hal-deck"
      />
      <Pile
        at={[-268, -268]}
        side="hal"
        class="discards"
        caption="discards"
        count={hal.discard_count}
        cards={hal.discard}
        onOpen={onOpen}
        title="HAL's discards"
        text={`Face down. Repaired malfunctions come back here. ${reshuffled}`}
        rule="3.5"
        data-anchor="hal-discard"
      />
      <Pile
        at={[288, -268]}
        side="trash"
        caption="trash"
        count={hal.trash.length + crew.trash.length}
        title="The trash"
        text="Face up, and out of the game for good. "
        rule="3.3"
        data-anchor="trash"
        cards={[...crew.trash, ...hal.trash]}
        onOpen={onOpen}
      />
      <Pile
        at={[220, 300]}
        side="crew"
        class={classes("discards", heldCard === "recover" && "beckons")}
        caption="discards"
        count={crew.discard_count}
        cards={crew.discard}
        onOpen={onOpen}
        title="The crew's discards"
        text={`Face down. Recover takes one back. ${reshuffled}`}
        rule="6.8"
        action={plays ? "recover" : undefined}
        data-anchor="crew-discard"
      />
      <Pile
        at={[290, 300]}
        side="crew"
        caption="deck"
        count={crew.deck_count}
        cards={crew.deck}
        onOpen={onOpen}
        title="The crew's deck"
        text="Drawing ends your turn. How many you draw depends on where you stand."
        rule="6.10"
        action={plays ? "draw" : undefined}
        data-anchor="crew-deck"
      />
    </>
  );
}
