import { classes, Touch } from "@kit";
import { Betabot, Figure } from "../art/figures";
import { Icon } from "../art/Glyph";
import { useSheets } from "../sheets";
import { counted, firstLegal, range, signed, useBotics } from "../table";
import type { Owner } from "./owner";

const TRACK_LENGTH = 8;

function Battery({ bot, mine, position }: Owner & { position: number }) {
  const table = useBotics();
  const numbers = table.components.numbers.betabot;
  const colour = bot.batteries[position];
  const count = position + 1;
  const perks = [
    count === numbers.third_card && { icon: "cards", text: "a third program slot" },
    count === numbers.fast_from && { icon: "move", text: "one more speed" },
    count === numbers.track_boost_from && { icon: "boost", text: "boosts with the first battery" },
    count === numbers.fourth_card && { icon: "cards", text: "a fourth program slot" },
  ].filter((perk) => perk !== false);
  const isCovered = position < bot.battery_room;
  const needs = numbers.battery_room.findIndex((room) => room >= count);
  const holds = colour ? `A ${colour} battery` : isCovered ? "Room for a battery" : "No room for a battery";
  const text = [
    !isCovered && (needs < 0 ? "Shields never cover this space." : `This space needs ${counted(needs, "shield")}.`),
    perks.length > 0 && `With ${count} batteries: ${perks.map((perk) => perk.text).join(" and ")}.`,
    "Batteries that shields no longer cover are lost.",
  ];
  const actions = [
    `slot battery ${count}`,
    `load ${colour}-battery`,
    `pay ${colour}-battery`,
    ...(position === 0 ? ["boost from track"] : []),
  ];
  return (
    <div class="sb-cell-column">
      <Touch
        class={classes("sb-battery", !isCovered && "uncovered")}
        label={`Battery space ${count}: ${holds}`}
        action={mine && colour ? firstLegal(table, ...actions) : undefined}
        tip={{ title: holds, text: text.filter(Boolean).join(" "), rule: isCovered ? "3.9" : "3.8" }}
      >
        {colour && <Icon name={`${colour}-battery`} />}
      </Touch>
      <span class={classes("sb-perk", colour && "earned")}>{perks[0] && <Icon name={perks[0].icon} />}</span>
    </div>
  );
}

/** Stress, score, shields and batteries. */
export function Vitals(owner: Owner) {
  const { bot, seat, mine } = owner;
  const table = useBotics();
  const { open } = useSheets();
  const { terms, vaults } = table.components;
  const friendly = bot.friendly.map((vault) => vaults[vault]?.name.toLowerCase()).join(", ") || "no vault";
  const boost = bot.boost ? `a ${bot.boost} battery` : "nothing";
  return (
    <div class="sb-vitals">
      <div class="sb-who">
        <Touch
          class="sb-portrait"
          label={`${bot.name}'s AI is friendly in: ${friendly}`}
          tip={{
            title: mine ? `You are ${bot.name}` : bot.name,
            text: `Two betabots that meet in an extraction vault compare their AI. This one's is friendly in: ${friendly}.`,
            rule: "7.8",
          }}
        >
          <Figure>
            <Betabot seat={seat} stress={bot.stress} />
          </Figure>
        </Touch>
        <Touch
          class="sb-dial stress"
          label={`${bot.stress} stress`}
          tip={{ title: "Stress", text: `${terms.stress?.text} Each delivery has a stress limit.`, rule: "1.3" }}
          data-anchor="stress"
        >
          <b key={bot.stress}>
            {bot.stress}
            <Icon name="stress" />
          </b>
          stress
        </Touch>
        <Touch
          class="sb-dial"
          label="Projected"
          onTouch={() => open("score")}
          tip={{
            title: "Projected score",
            text: "The score if the game ended now. Touch it for the score sheet.",
            rule: "13.2",
          }}
          data-anchor="score"
        >
          <b key={bot.score}>
            {signed(bot.score)}
            <Icon name="points" />
          </b>
          score
        </Touch>
      </div>
      <Touch
        class="sb-shields"
        label={`${bot.shields} of ${bot.full_shields} shields`}
        tip={{ title: "Shields", text: `${terms.shields?.text} With none left, damage becomes stress.`, rule: "3.8" }}
        data-anchor="shields"
      >
        <span class="sb-label">Shields</span>
        <span class="sb-meter">
          {range(bot.full_shields).map((shield) => (
            <i key={shield} class={classes(shield < bot.shields && "on")} />
          ))}
        </span>
        <span class="sb-stat">
          {bot.shields}
          <Icon name="shields" />
        </span>
      </Touch>
      <div class="sb-power">
        <div data-anchor="batteries">
          <span class="sb-label">Batteries</span>
          <div class="sb-batteries">
            {range(TRACK_LENGTH).map((position) => (
              <Battery key={position} {...owner} position={position} />
            ))}
          </div>
        </div>
        <div data-anchor="boost">
          <span class="sb-label">Boost</span>
          <Touch
            class="sb-battery boost"
            label={`The boost slot holds ${boost}`}
            action={mine ? firstLegal(table, "boost from slot") : undefined}
            tip={{
              title: `Boost slot: ${boost}`,
              text: "A battery here doubles a card that shows its colour. Fill the slot in maintenance.",
              rule: "6.3",
            }}
          >
            <Icon name={bot.boost ? `${bot.boost}-battery` : "boost"} />
          </Touch>
        </div>
      </div>
      <p class="sb-abilities">
        Speed <b>{bot.speed}</b> · programs <b>{bot.program_limit}</b> cards · draws <b>{bot.draws}</b>
      </p>
    </div>
  );
}
