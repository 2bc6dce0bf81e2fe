import { classes, Touch } from "@kit";
import type { ComponentChildren } from "preact";
import { Amounts } from "../art/Amounts";
import { Alphabot, Betabot, Figure } from "../art/figures";
import { Icon } from "../art/Glyph";
import { spelt, tally, tipOf, useBotics } from "../table";
import { Ware } from "./Wares";

const FULL_TRACK: Record<string, string> = {
  carbon: "Once it is full, her server draws a pair of cards.",
  titanium:
    "Each gives her a shield. They let her tank help to pay for the standby item, and open a second control space.",
  silicon: "Once it is full, her server's items cost one resource less.",
};

function Condition() {
  const { view, components } = useBotics();
  const her = view.alphabot;
  const numbers = components.numbers.alphabot;
  const mood = her.damaged ? `damaged and ${her.marker}` : her.marker;
  const isAngry = her.marker === "aggressive";
  const stores = spelt(components, tally(her.tank));
  const rewardOn = (colour: string) => {
    const next = numbers.rewards[colour]?.[her.batteries[colour] ?? 0];
    return next ? `For the next, you ${next}.` : "It is full.";
  };
  return (
    <div class="sb-her">
      <Figure>
        <Alphabot angry={isAngry} />
      </Figure>
      <Touch
        class="sb-her-line"
        label={`Alphabot is ${mood}, with ${her.shields} of ${numbers.shields} shields`}
        tip={{
          title: `Alphabot is ${mood}`,
          text: `At ${numbers.damaged_at} shields or fewer her tiles flip to other options and prices. Her AI marker says which AI cards she draws.`,
          rule: "11.9",
        }}
      >
        <strong>Alphabot</strong>
        <span class={classes("sb-mood", isAngry && "angry")}>{her.marker}</span>
        <span class="sb-stat">
          {her.shields}/{numbers.shields}
          <Icon name="shields" />
        </span>
      </Touch>
      <div class="sb-her-line">
        {components.variant !== "base" &&
          Object.entries(numbers.tracks).map(([colour, length]) => (
            <Touch
              key={colour}
              class="sb-stat"
              label={`Her ${colour} track: ${her.batteries[colour]} of ${length}`}
              tip={{
                title: `Her ${colour} track`,
                text: `A battery that boosts an Interact goes here. ${rewardOn(colour)} ${FULL_TRACK[colour]}`,
                rule: "11.8",
              }}
            >
              <Icon name={`${colour}-battery`} />
              {her.batteries[colour]}/{length}
            </Touch>
          ))}
        <Touch
          class="sb-her-tank"
          label={`Her tank holds ${stores}`}
          tip={{ title: "Her tank", text: `It holds ${stores}. Repair her to take from it.`, rule: "11.4" }}
        >
          {Object.keys(tally(her.tank)).length > 2 ? (
            `tank: ${her.tank.length}`
          ) : her.tank.length ? (
            <Amounts of={tally(her.tank)} />
          ) : (
            "tank empty"
          )}
        </Touch>
      </div>
    </div>
  );
}

function Station({ id, title, children }: { id: string; title: string; children: ComponentChildren }) {
  const { view, components } = useBotics();
  const inside = view.bots.flatMap((bot, seat) => (bot.at === id ? [{ bot, seat }] : []));
  const place = components.places[id];
  const tip = place ? tipOf(place) : { title, text: "Connect, on or next to Alphabot, uses this.", rule: "14.2" };
  return (
    <div class="sb-station" data-anchor={`place-${id}`}>
      <Touch
        class="sb-station-name"
        label={[title, ...inside.map(({ bot }) => `${bot.name} is inside`)].join(". ")}
        tip={tip}
      >
        <span>{title}</span>
        {inside.map(({ bot, seat }) => (
          <Figure key={seat}>
            <Betabot seat={seat} stress={bot.stress} />
          </Figure>
        ))}
      </Touch>
      <div class="sb-station-options">{children}</div>
    </div>
  );
}

const HEADINGS = { left: "north", straight: "east", right: "south" };

export function Hull() {
  const { view, decision } = useBotics();
  if (view.alphabot.vault === "surface") return null;
  const closed = (option: string) => view.alphabot.closed.includes(option) && "closed";
  const offered = (action: string) =>
    ["interact", "connect", "captive", "free-action"].includes(decision?.kind ?? "") ? action : undefined;
  return (
    <section class="sb-hull" aria-label="Alphabot's hull" data-anchor="alphabot">
      <Condition />
      <Station id="control" title="Control">
        <div class="sb-levers">
          <Touch
            class={classes("sb-lever", closed("ai-card"))}
            label="Resolve an AI card"
            action={offered("ai card")}
            tip={{
              title: "AI card",
              text: "It usually moves her, or rewards the betabots in her vault.",
              rule: "11.3",
            }}
          >
            AI card
          </Touch>
          {Object.entries(HEADINGS).map(([heading, way]) => (
            <Touch
              key={heading}
              class={classes("sb-lever", view.alphabot.heading === heading && "set", closed("steer"))}
              label={`Steer ${heading}${view.alphabot.heading === heading ? ", as she heads now" : ""}`}
              action={offered(`steer ${heading}`)}
              tip={{ title: `Steer ${heading}`, text: `She steps ${way} on the console.`, rule: "11.10" }}
            >
              <Icon name={heading} />
            </Touch>
          ))}
          <Touch
            class={classes("sb-lever", closed("repair"))}
            label="Repair her"
            action={offered("repair")}
            tip={{ title: "Repair", text: "Pay a titanium, then take from her tank or lose stress.", rule: "11.4" }}
          >
            Repair
          </Touch>
        </div>
        <Ware id={view.offers.standby} />
      </Station>
      <Station id="server" title="Server">
        {view.offers.server.map((id, index) => (
          <Ware key={id ?? index} id={id} />
        ))}
      </Station>
    </section>
  );
}
