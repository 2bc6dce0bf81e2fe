import { useState } from "preact/hooks";
import { useTable } from "./context";
import { Dialog } from "./Dialog";
import { Touch } from "./Touch";
import type { Action } from "./types";

export interface PrintedCard {
  name: string;
  text: string;
  /** The plain effects that its holder may apply now, each with its button's words and its heading. */
  effects: Action<{ title?: string; group?: string }>[];
}

/** The button for a card that only has printed text. It opens the card, with the effects that can be applied for it. */
export function ByHand({ card, class: extra }: { card: PrintedCard; class?: string }) {
  const { act } = useTable();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const groups = [...new Set(card.effects.map(({ detail }) => detail?.group))];
  const apply = (name: string) => {
    close();
    void act(name);
  };
  return (
    <>
      <Touch
        class={extra}
        label={card.name}
        leadsTo={card.effects.map(({ name }) => name)}
        selected={isOpen}
        onTouch={() => setOpen(true)}
        tip={{ title: card.name, text: card.text }}
      >
        {card.name}: by hand…
      </Touch>
      {isOpen && (
        <Dialog title={card.name} class="by-hand" onClose={close}>
          <blockquote>{card.text}</blockquote>
          <p class="dim">
            Do what the card says, one effect at a time. The table does not check it, and everyone sees each.
          </p>
          {groups.map((group) => (
            <section key={group}>
              <h3 class="eyebrow">{group}</h3>
              {card.effects
                .filter(({ detail }) => detail?.group === group)
                .map(({ name, label, detail }) => (
                  <button
                    key={name}
                    type="button"
                    class="button small lit"
                    data-control={name}
                    onClick={() => apply(name)}
                  >
                    {detail?.title ?? label}
                  </button>
                ))}
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}
