import { classes, Touch } from "@kit";
import { lookOf } from "../art/Astronaut";
import { Icon } from "../art/Glyph";
import {
  type HalTable,
  type LogicAid,
  logicCards,
  logicNumber,
  memberAt,
  nameOf,
  useHal,
  type View,
  type Whereabouts,
} from "../table";

const PILES = { deck: "the deck", discard: "the discards", trash: "the trash" };
const CERTAIN = { chance: 1, without_talk: 1 };
/** A smaller difference is within the error of the estimates. */
const SWAYED = 0.1;
const percent = (chance: number) => `${Math.max(1, Math.round(chance * 100))}%`;

/** Where a card is, for a view that hides nothing. */
function seenPlace(view: View, card: string): Whereabouts[] {
  const holder = view.crew.find((member) => member.hand?.includes(card));
  if (holder) return [{ place: "hand", seat: holder.seat, ...CERTAIN }];
  const piles = (["deck", "discard", "trash"] as const).filter((pile) => view.crew_cards[pile]?.includes(card));
  return piles.map((place) => ({ place, seat: null, ...CERTAIN }));
}

function whereabouts({ view, aids, components }: HalTable): LogicAid[] {
  if (view.crew_cards.deck === null) return aids?.logic ?? [];
  return logicCards(components).map((card) => ({
    card,
    places: seenPlace(view, card),
    claimed_by: [],
    denied_by: [],
    needed_by: [],
  }));
}

function Column({ entry, rows }: { entry: LogicAid; rows: Pick<Whereabouts, "place" | "seat">[] }) {
  const { view, components } = useHal();
  const names = (seats: number[]) => seats.map((seat) => nameOf(view, seat)).join(", ");
  const lines = [
    ...entry.places
      .toSorted((one, other) => other.chance - one.chance)
      .map(({ place, seat, chance, without_talk }) => {
        const where = place === "hand" ? `${nameOf(view, seat)}'s hand` : PILES[place];
        const unswayed =
          Math.abs(chance - without_talk) >= SWAYED ? ` (${percent(without_talk)} without the talk)` : "";
        return chance >= 1 ? `In ${where}.` : `${percent(chance)} in ${where}${unswayed}.`;
      }),
    ...Object.entries({ Claimed: entry.claimed_by, Denied: entry.denied_by, Needed: entry.needed_by })
      .filter(([, seats]) => seats.length)
      .map(([verb, seats]) => `${verb} by ${names(seats)}.`),
  ];
  const title = components.cards[entry.card]?.name;
  const isGone = entry.places.some(({ place }) => place === "trash");
  return (
    <Touch
      class={classes("hal-aid-column", isGone && "gone")}
      label={`${title}. ${lines.join(" ")}`}
      tip={{ title, text: lines.map((line) => <div key={line}>{line}</div>) }}
    >
      <b>{logicNumber(entry.card)}</b>
      {rows.map((row) => {
        const chance = entry.places.find(({ place, seat }) => place === row.place && seat === row.seat)?.chance ?? 0;
        const isClaimed = row.seat !== null && entry.claimed_by.includes(row.seat);
        const color =
          row.seat === null ? undefined : lookOf(components.characters, memberAt(view, row.seat)?.character ?? "").suit;
        return (
          <span key={`${row.place}${row.seat}`} class={classes(isClaimed && chance < 1 && "claimed")} style={{ color }}>
            {chance > 0 && <i class={classes(chance >= 1 && "sure")} style={{ "--share": Math.sqrt(chance) }} />}
          </span>
        );
      })}
      {isGone && <Icon name="cross" />}
    </Touch>
  );
}

/** A grid of the logic cards against the places where each could be. A table may be set up without it. */
export function MemoryAid() {
  const table = useHal();
  const { view } = table;
  const entries = whereabouts(table);
  if (entries.length === 0) return null;
  const rows = [
    ...view.crew.map(({ seat, name }) => ({ place: "hand" as const, seat, name: seat === table.seat ? "You" : name })),
    { place: "deck" as const, seat: null, name: "Deck" },
    { place: "discard" as const, seat: null, name: "Discards" },
  ];
  const isRevealed = view.crew_cards.deck !== null;
  return (
    <section class="hal-aid" data-anchor="memory-aid" aria-label="Where the logic cards could be">
      <h2 class="eyebrow">Where the logic cards {isRevealed ? "are" : "could be"}</h2>
      <div class="hal-aid-grid">
        <div class="hal-aid-names" aria-hidden="true">
          <span />
          {rows.map(({ name }) => (
            <span key={name}>{name}</span>
          ))}
        </div>
        {entries.map((entry) => (
          <Column key={entry.card} entry={entry} rows={rows} />
        ))}
      </div>
      {!isRevealed && (
        <p class="hal-aid-key" aria-hidden="true">
          <span>
            <i class="sure" /> certain
          </span>
          <span>
            <i /> possible
          </span>
          <span>
            <span class="claimed" /> claimed
          </span>
          <span>
            <Icon name="cross" /> trashed
          </span>
        </p>
      )}
    </section>
  );
}
