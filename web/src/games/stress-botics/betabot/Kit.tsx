import { classes, Touch } from "@kit";
import { Amounts } from "../art/Amounts";
import { Figure, Intruder, SEAT_COLOURS } from "../art/figures";
import { Icon } from "../art/Glyph";
import { counted, firstLegal, LETTERS, range, tipOf, useBotics } from "../table";
import type { Owner } from "./owner";

function Cargo({ bot, seat, mine }: Owner) {
  const table = useBotics();
  const { status_shields, status_stress } = table.components.numbers.betabot;
  const flipsAt = counted(status_shields, "shield") + (status_stress === null ? "" : `, or at ${status_stress} stress`);
  return (
    <div data-anchor="cargo">
      <span class="sb-label">Cargo cards</span>
      <div class="sb-row">
        {LETTERS.map((letter) => {
          const isHeld = bot.cargo.includes(letter);
          const text = isHeld
            ? `A delivery at ${letter} uses it up. While delivering, it can be discarded to get under a stress limit.`
            : `It is gone, so there can be no delivery at ${letter}.`;
          return (
            <Touch
              key={letter}
              class={classes("sb-cargo-card", !isHeld && "spent")}
              label={`Cargo card ${letter}${isHeld ? "" : " is gone"}`}
              action={mine ? firstLegal(table, `drop cargo ${letter}`) : undefined}
              tip={{ title: `Cargo card ${letter}`, text, rule: "10.3" }}
            >
              {letter}
            </Touch>
          );
        })}
        <Touch
          class={classes("sb-markers", bot.status_flipped && "flipped")}
          style={{ color: SEAT_COLOURS[seat] }}
          label={`${counted(bot.markers, "delivery marker")}${bot.status_flipped ? ". The status tile is flipped" : ""}`}
          tip={{
            title: `Status tile${bot.status_flipped ? ", flipped" : ""}: ${counted(bot.markers, "delivery marker")}`,
            text: `Each delivery uses a marker, and so does each part of the secondary objective. The tile flips at ${flipsAt}.`,
            rule: "13.3",
          }}
        >
          {bot.markers}
          <Icon name="marker" />
        </Touch>
      </div>
    </div>
  );
}

function Captives({ bot, mine }: Owner) {
  const table = useBotics();
  const { cylindroids, numbers } = table.components;
  return (
    <div data-anchor="captives">
      <span class="sb-label">Captives</span>
      <div class="sb-row">
        {numbers.betabot.holds.map((fits, index) => {
          const captive = bot.captives[index];
          const empty = {
            title: "A holding space",
            text: `It fits a ${fits.join(" or ")} cylindroid. A boosted Mine captures one.`,
            rule: "8.9",
          };
          return (
            <Touch
              key={index}
              class="sb-hold"
              label={`Holding space ${index + 1}: ${captive ? cylindroids[captive]?.name : `empty, fits ${fits.join(" or ")}`}`}
              action={mine ? firstLegal(table, `capture ${index + 1}`, `use captive ${index + 1}`) : undefined}
              tip={captive ? tipOf(cylindroids[captive]) : empty}
            >
              {(captive ? [captive] : fits).map((kind) => (
                <span key={kind} class={classes(!captive && "sb-ghost")}>
                  <Figure>
                    <Intruder kind={kind} />
                  </Figure>
                </span>
              ))}
            </Touch>
          );
        })}
      </div>
    </div>
  );
}

function Items({ bot, mine }: Owner) {
  const table = useBotics();
  const { items, boxes } = table.components;
  return (
    <div class="sb-items" data-anchor="items">
      <span class="sb-label">Items{bot.covered.length > 0 && `, and ${bot.covered.length} covered`}</span>
      {range(bot.items.length).map((slot) => {
        const item = items[bot.items[slot] ?? ""];
        const fits = slot === 0 ? "Any item, advanced too" : "An item from Alphabot";
        return (
          <Touch
            key={slot}
            class={classes("sb-ware", !item && "gone")}
            label={`Item slot ${slot + 1}: ${item ? `${item.name}. ${item.text}` : "empty"}`}
            action={
              mine
                ? firstLegal(table, `install ${slot + 1}`, `activate ${slot + 1}`, `use ${bot.items[slot]}`)
                : undefined
            }
            tip={
              item
                ? tipOf(item)
                : { title: "An empty item slot", text: `${fits} can go here. Items score points.`, rule: "3.11" }
            }
          >
            <span class="sb-ware-name">{item?.name ?? (slot === 0 ? "empty, fits advanced" : "empty")}</span>
            {item && (
              <span class="sb-points">
                {item.points}
                <Icon name="points" />
              </span>
            )}
          </Touch>
        );
      })}
      {bot.kept.map((id) => (
        <Touch
          key={id}
          class="sb-ware"
          label={`Box card: ${boxes[id]?.name}. ${boxes[id]?.text}`}
          action={mine ? firstLegal(table, `use ${id}`) : undefined}
          tip={tipOf(boxes[id])}
        >
          <span class="sb-ware-name">{boxes[id]?.name}</span>
          <small class="dim">box card</small>
        </Touch>
      ))}
    </div>
  );
}

function Secondary({ bot }: Owner) {
  const secondary = useBotics().components.secondaries[bot.secondary ?? ""];
  const hidden = { title: "Secret objective", text: "It is shown when the game ends.", rule: "13.3" };
  return (
    <Touch
      class="sb-secondary"
      label={secondary ? `Secondary objective: ${secondary.text}` : "A secret secondary objective"}
      tip={
        secondary
          ? { ...tipOf(secondary), text: `Have these when the game ends. ${secondary.text}`, house: true }
          : hidden
      }
      data-anchor="secondary"
    >
      <span class="sb-label">Secret objective{secondary && ": hold at the end"}</span>
      <span class="sb-row">
        {secondary?.parts.map((part, index) => (
          <span key={part.text} class={classes("sb-part", bot.parts?.[index] && "filled")}>
            {bot.parts?.[index] && <Icon name="tick" />}
            <Amounts of={part.needs} />
            <span class="sb-points">
              {part.points}
              <Icon name="points" />
            </span>
          </span>
        )) ?? <span class="sb-part">face down</span>}
      </span>
    </Touch>
  );
}

/** Cargo cards, captives, items and the secondary objective. */
export function Kit(owner: Owner) {
  return (
    <div class="sb-kit">
      <Cargo {...owner} />
      <Captives {...owner} />
      <Items {...owner} />
      <Secondary {...owner} />
    </div>
  );
}
