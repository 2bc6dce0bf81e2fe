import { Touch } from "@kit";
import { type BetabotView, counted, firstLegal, range, useBotics } from "../table";
import { Card, cardLabel, cardTip } from "./Card";

export function Hand({ bot, mine }: { bot: BetabotView; mine: boolean }) {
  const table = useBotics();
  const actionFor = (id: string) =>
    table.decision?.kind === "program" ? `program ${id}` : firstLegal(table, `discard ${id}`);
  return (
    <div class="sb-hand" data-anchor="hand">
      <Touch
        class="sb-hand-name"
        label={`${mine ? "Your" : `${bot.name}'s`} hand: ${counted(bot.hand_size, "card")}`}
        tip={{ title: "The hand", text: `At the round's end, all but ${bot.hand_limit} are discarded.`, rule: "12.4" }}
      >
        Hand {bot.hand_size}/{bot.hand_limit}
      </Touch>
      <div class="sb-hand-cards" style={{ "--held": Math.max(1, bot.hand_size) }}>
        {bot.hand?.map((id) => (
          <Touch
            key={id}
            class="sb-holder"
            label={cardLabel(table.components, id)}
            action={mine ? actionFor(id) : undefined}
            tip={cardTip(table.components, id)}
          >
            <Card id={id} />
          </Touch>
        )) ?? range(bot.hand_size).map((index) => <Card key={index} />)}
        {bot.hand_size === 0 && <span class="sb-card empty">no cards</span>}
      </div>
    </div>
  );
}
