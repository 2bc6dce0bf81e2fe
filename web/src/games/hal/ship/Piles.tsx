import { classes, Touch, type TouchProps } from "@kit";
import { useHolding } from "../holding";
import { counted, isCrew, type Side, useHal } from "../table";

interface PileProps extends Partial<TouchProps> {
  at: readonly [number, number];
  side: Side | "trash";
  caption: string;
  count: number;
  title: string;
  text: string;
  rule: string;
}

function Pile({ at, side, caption, count, title, text, rule, class: extra, ...touch }: PileProps) {
  const name = `${title}: ${counted(count, "card")}`;
  const layers = Math.min(3, Math.ceil((count - 1) / 8));
  return (
    <Touch
      as="g"
      class={classes("hal-pile", `of-${side}`, count === 0 && "empty", extra)}
      transform={`translate(${at})`}
      label={name}
      tip={{ title: name, text, rule }}
      {...touch}
    >
      <rect class="hal-halo" x="-32" y="-42" width="66" height="86" rx="9" />
      {Array.from({ length: Math.max(0, layers) + 1 }, (_, layer) => {
        const shift = (Math.max(0, layers) - layer) * 2;
        return <rect key={layer} class="hal-layer" x={shift - 26} y={shift - 36} width="52" height="72" rx="5" />;
      })}
      {side === "hal" && <circle class="hal-pip" cy="-17" r="6" />}
      {side === "crew" && <rect class="hal-pip" x="-4" y="-27" width="8" height="18" />}
      {side === "trash" && <path class="hal-pip" d="M-7 -24l14 14M7 -24l-14 14" />}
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
export function Piles({ onOpenTrash }: { onOpenTrash(): void }) {
  const table = useHal();
  const { heldCard } = useHolding();
  const { hal, crew_cards: crew } = table.view;
  const plays = isCrew(table) && !table.result;
  const reshuffled = "When the deck runs out, they are shuffled into a new one.";
  return (
    <>
      <Pile
        at={[-330, -268]}
        side="hal"
        caption="HAL's"
        count={hal.deck_count}
        title="HAL's deck"
        text="HAL refills from here after every card."
        rule="3.1"
        data-anchor="hal-deck"
      />
      <Pile
        at={[-262, -268]}
        side="hal"
        class="discards"
        caption="discards"
        count={hal.discard_count}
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
        text="Face up, and out of the game for good. Touch it to look through."
        rule="3.3"
        onTouch={onOpenTrash}
      />
      <Pile
        at={[218, 296]}
        side="crew"
        class={classes("discards", heldCard === "recover" && "beckons")}
        caption="discards"
        count={crew.discard_count}
        title="The crew's discards"
        text={`Face down. Recover takes one back. ${reshuffled}`}
        rule="6.8"
        action={plays ? "recover" : undefined}
        data-anchor="crew-discard"
      />
      <Pile
        at={[290, 296]}
        side="crew"
        caption="crew's"
        count={crew.deck_count}
        title="The crew's deck"
        text="Drawing ends your turn. How many you draw depends on where you stand."
        rule="6.10"
        action={plays ? "draw" : undefined}
        data-anchor="crew-deck"
      />
    </>
  );
}
