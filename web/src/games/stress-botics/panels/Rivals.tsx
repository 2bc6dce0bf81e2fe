import { classes, Dialog, seatLabel, Touch } from "@kit";
import { Amounts } from "../art/Amounts";
import { Betabot, Figure, SEAT_COLOURS } from "../art/figures";
import { Icon } from "../art/Glyph";
import { Bay } from "../betabot/Bay";
import { Kit } from "../betabot/Kit";
import { Vitals } from "../betabot/Vitals";
import { Hand } from "../cards/Hand";
import { useSheets } from "../sheets";
import { type BetabotView, range, signed, spelt, tally, useBotics } from "../table";

/** The cards still programmed: their actions where the viewer may see them, and otherwise their backs. */
function Programmed({ bot }: { bot: BetabotView }) {
  const { view, components } = useBotics();
  if (view.phase === "programming" && !bot.program?.length)
    return bot.ready ? <span class="sb-ready">ready</span> : null;
  return (
    <span class="sb-programmed">
      {range(bot.program_size ?? 0).map((slot) => {
        const action = components.cards[bot.program?.[slot] ?? ""]?.action;
        return (
          <i key={slot} class={action}>
            {action && <Icon name={action} />}
          </i>
        );
      })}
    </span>
  );
}

function Rival({ seat }: { seat: number }) {
  const table = useBotics();
  const { open } = useSheets();
  const bot = table.view.bots[seat];
  if (!bot) return null;
  const isMe = seat === table.seat;
  const goods = tally([...bot.tanks.flat(), ...bot.hazard]);
  const person = table.seats[seat];
  const who = isMe
    ? "you"
    : person?.name && person.name !== bot.name
      ? person.name
      : person?.bot && `${person.bot} bot`;
  const facts = `${bot.stress} stress, ${bot.shields} shields, ${bot.batteries.length} batteries. Carries ${spelt(table.components, goods)}.`;
  return (
    <li data-anchor={`seat-${seat}`} style={{ "--seat": SEAT_COLOURS[seat] }}>
      <Touch
        class={classes("sb-rival", table.toAct.includes(seat) && "acting")}
        label={`${seatLabel(person)}: score ${bot.score}, ${facts} Open the board`}
        onTouch={() => open(seat)}
        tip={{ title: seatLabel(person), text: `${facts} Touch for the whole board.` }}
      >
        <Figure>
          <Betabot seat={seat} stress={bot.stress} />
        </Figure>
        <span class="sb-rival-line" aria-hidden="true">
          <strong>{bot.name}</strong>
          <bdi>{who}</bdi>
          <span class="sb-points">
            {signed(bot.score)}
            <Icon name="points" />
          </span>
        </span>
        <span class="sb-rival-line" aria-hidden="true">
          <Amounts
            of={{ stress: bot.stress, shields: bot.shields, "any-battery": bot.batteries.length, cards: bot.hand_size }}
          />
          <Programmed bot={bot} />
        </span>
        {!isMe && Object.keys(goods).length > 0 && (
          <span class="sb-rival-goods" aria-hidden="true">
            <Amounts of={goods} />
          </span>
        )}
      </Touch>
    </li>
  );
}

export function Rivals() {
  const { view, components } = useBotics();
  return (
    <section class="sb-rivals" aria-label="The betabots, in turn order" data-anchor="rivals">
      <h2>
        Turn order <small>{components.turn_order}</small>
      </h2>
      <ol>
        {view.order.map((seat) => (
          <Rival key={seat} seat={seat} />
        ))}
      </ol>
    </section>
  );
}

export function RivalBoard({ seat, onClose }: { seat: number; onClose(): void }) {
  const { view, seats } = useBotics();
  const bot = view.bots[seat];
  if (!bot) return null;
  const owner = { bot, seat, mine: false };
  return (
    <Dialog title={seatLabel(seats[seat])} class="sb-sheet sb-rival-board" onClose={onClose}>
      <div class="sb-spread">
        <Vitals {...owner} />
        <Bay {...owner} />
        <Kit {...owner} />
      </div>
      <Hand bot={bot} mine={false} />
    </Dialog>
  );
}
