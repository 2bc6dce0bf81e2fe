import { classes, Dialog, RuleLink } from "@kit";
import { Betabot, Figure } from "../art/figures";
import { type BetabotView, signed, useBotics } from "../table";

const SOURCES = {
  deliveries: "Deliveries",
  secondary: "Secret objective",
  alphabot: "Alphabot",
  items: "Items",
  cards: "Other cards",
  shields: "Shields",
  stress: "Stress",
};

function Entry({ bot, source }: { bot: BetabotView; source: string }) {
  const { components } = useBotics();
  const lines = bot.score_sheet.filter((line) => line.source === source);
  const notes: Record<string, (string | undefined)[]> = {
    deliveries: bot.deliveries.map(
      ({ ship, letter, points }) => `${components.ships[ship]?.name} ${letter}${lines.length > 1 ? `: ${points}` : ""}`,
    ),
    secondary: [components.secondaries[bot.secondary ?? ""]?.name],
    items: lines.length ? [lines.map(({ label }) => label).join(", ")] : [],
  };
  if (source === "secondary" && bot.secondary === null) return <td class="dim">secret</td>;
  return (
    <td>
      {signed(lines.reduce((sum, line) => sum + line.points, 0))}
      {notes[source]?.map((note) => (
        <small key={note}>{note}</small>
      ))}
    </td>
  );
}

/** Every betabot's points by their source: final once the game is over, and until then as if it ended now. */
export function ScoreSheet() {
  const { view, result } = useBotics();
  const ranked = view.bots.map((bot, seat) => ({ bot, seat })).sort((one, other) => other.bot.score - one.bot.score);
  const sources = Object.entries(SOURCES).filter(
    ([source]) =>
      !["alphabot", "cards"].includes(source) ||
      view.bots.some((bot) => bot.score_sheet.some((line) => line.source === source)),
  );
  return (
    <table class="sb-scores">
      <thead>
        <tr>
          <td />
          {ranked.map(({ bot, seat }) => (
            <th key={seat} scope="col">
              <Figure>
                <Betabot seat={seat} stress={result?.winners.includes(seat) ? 0 : bot.stress} />
              </Figure>
              {bot.name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sources.map(([source, name]) => (
          <tr key={source}>
            <th scope="row">{name}</th>
            {ranked.map(({ bot, seat }) => (
              <Entry key={seat} bot={bot} source={source} />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {ranked.map(({ bot, seat }) => (
            <td key={seat} class={classes(result?.winners.includes(seat) && "winner")} data-total={seat}>
              {signed(bot.score)}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

export function Projection({ onClose }: { onClose(): void }) {
  const { result } = useBotics();
  return (
    <Dialog title={result ? "Final score" : "If the game ended now"} class="sb-sheet sb-projection" onClose={onClose}>
      <ScoreSheet />
      <p class="dim">
        Cargo scores nothing until it is delivered. <RuleLink rule="13.2" />
      </p>
    </Dialog>
  );
}
