import { Dialog } from "@kit";
import type { ComponentChildren } from "preact";
import { Figure, Intruder } from "../art/figures";
import { Icon } from "../art/Glyph";
import { type Thing, useBotics } from "../table";

const SIGNS = {
  points: { name: "Points", text: "Most points wins. On a ship, the points for each unit delivered." },
  keep: { name: "Keep", text: "On a card: what you pay to keep it after playing it. A stroke means “or”." },
  boost: { name: "Boost", text: "The battery on a card doubles it. A card marked ×2 is boosted for free." },
  marker: { name: "Delivery marker", text: "Each delivery uses one." },
};

function Group(props: {
  title: string;
  things: Record<string, Omit<Thing, "rule">>;
  draw?(id: string): ComponentChildren;
}) {
  return (
    <section>
      <h3 class="eyebrow">{props.title}</h3>
      <ul class="sb-key">
        {Object.entries(props.things).map(([id, { name, text }]) => (
          <li key={id}>
            {props.draw?.(id) ?? <Icon name={id} />}
            <p>
              <strong>{name}.</strong> <span class="dim">{text}</span>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Every symbol on the table, with its meaning. */
export function Key({ onClose }: { onClose(): void }) {
  const { actions, terms, cylindroids, board_rules } = useBotics().components;
  return (
    <Dialog title="Symbols" class="sb-sheet" onClose={onClose}>
      <Group title="Cards and points" things={{ ...actions, ...SIGNS }} />
      <Group title="Gains and costs" things={terms} />
      <Group
        title="On the console"
        things={cylindroids}
        draw={(kind) => (
          <Figure>
            <Intruder kind={kind} />
          </Figure>
        )}
      />
      {Object.keys(board_rules).length > 0 && (
        <Group title="Board rules" things={board_rules} draw={() => <Icon name="boost" />} />
      )}
    </Dialog>
  );
}
