import { classes, Touch } from "@kit";
import { AmountRow, Amounts, Trade } from "../art/Amounts";
import { Glyph } from "../art/Glyph";
import { firstLegal, movesOf, ownBot, spelt, type Amounts as Table, tally, useBotics } from "../table";
import { moved, type Point, TILE } from "./geometry";
import { Space } from "./Space";

const BANDS: Record<string, string> = {
  brown: "#d9a46c",
  blue: "#8fcdf2",
  orange: "#ff9a55",
  green: "#a9d968",
  white: "#f1e9f5",
};
const [WIDTH, HEIGHT] = [TILE.width, TILE.height];
const LONGEST_NAME = 17;

function VaultTip({ id }: { id: string }) {
  const table = useBotics();
  const { view, components } = table;
  const [state, vault] = [view.vaults[id], components.vaults[id]];
  if (!state || !vault) return null;
  const side = state.flipped ? vault.back : vault.front;
  const own = ownBot(table);
  // A long tip would hide the way there.
  if (firstLegal(table, `move ${id}`, `force ${id}`)) {
    const lines = state.yield ? [side.yields[view.pressure - 1]?.text] : side.offers.map((offer) => offer.text);
    return `${state.yield ? "Mine" : "Connect"}: ${lines.join(" Or: ")}${state.blocked ? " A cylindroid blocks it." : ""}`;
  }
  return (
    <div class="sb-tip">
      <p>{components.places[id]?.text}</p>
      {side.yields.map(({ gain, text }, index) => (
        <p key={index} class={classes("sb-tip-row", index + 1 === view.pressure && "now")}>
          <span>Pressure {index + 1}</span>
          <Amounts of={gain} />
          {index + 1 === view.pressure && <small>Now: {text}</small>}
        </p>
      ))}
      {side.offers.map((offer) => (
        <p key={offer.text} class="sb-tip-row now">
          <Trade offer={offer} />
          <small>{offer.text}</small>
        </p>
      ))}
      {state.blocked && <p class="tip-warning">A cylindroid blocks it.</p>}
      <p class="dim">
        {vault.text} Room for {components.places[id]?.room}.
        {own &&
          vault.colour &&
          ` Your AI is ${own.friendly.includes(id) ? "friendly" : "hostile"} here, which matters only when a move ends with two betabots in it: they may then gain or lose stress, or lose a shield.`}
      </p>
    </div>
  );
}

/** Resources lying about, each kind of which can be picked up or dug out. */
export function Loose({ place, goods, verb, at }: { place: string; goods: string[]; verb: string; at: Point }) {
  const table = useBotics();
  const kinds = Object.entries(tally(goods));
  const isHere = ownBot(table)?.at === place;
  const scale = Math.min(1, 3 / kinds.length);
  return (
    <g transform={`${moved(at)} scale(${scale})`}>
      {kinds.map(([resource, count], index) => {
        const action = firstLegal(table, ...(isHere ? [`${verb} ${resource}`] : []), `pass through ${place}`);
        const name = spelt(table.components, { [resource]: count });
        const digs = verb === "dig";
        return (
          <Touch
            key={resource}
            as="g"
            class={classes("sb-loose", !action && table.decision?.kind === "move" && "sb-inert")}
            transform={moved({ x: (index - (kinds.length - 1) / 2) * 35, y: 0 })}
            label={`${name} in the ${table.components.places[place]?.name.toLowerCase()}`}
            action={action}
            tip={{
              title: name,
              text: digs ? "A Mine here digs out one." : "Free to pick up on your turn, even while passing through.",
              rule: digs ? "8.4" : "6.6",
            }}
          >
            <rect class="sb-face" x="-17" y="-11" width="34" height="22" rx="11" />
            <AmountRow of={{ [resource]: count }} size={17} width={28} />
          </Touch>
        );
      })}
    </g>
  );
}

/** A name of more letters than fit is squeezed. The style sheet shows the one that suits the planet's size. */
function Name({ text, fits, class: size }: { text: string; fits: number; class: string }) {
  return (
    <text
      class={classes("sb-vault-name", size)}
      y={17 - HEIGHT / 2}
      textLength={text.length > fits ? WIDTH - 8 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  );
}

/** A side vault's tile: what it yields at this pressure, or the kinds of thing that it produces. */
export function Vault({ id, at }: { id: string; at: Point }) {
  const table = useBotics();
  const [state, vault] = [table.view.vaults[id], table.components.vaults[id]];
  if (!state || !vault) return null;
  const gains: Table = state.yield ?? Object.assign({}, ...state.offers.map((offer) => offer.gain));
  const shown = vault.sells_items ? { ...gains, points: 1 } : gains;
  const offers = movesOf(table, "produce");
  const work = ownBot(table)?.at === id ? ["mine", ...(offers.length === 1 ? offers.map(({ name }) => name) : [])] : [];
  const name = vault.name.length > LONGEST_NAME ? `${vault.name.slice(0, LONGEST_NAME - 1)}…` : vault.name;
  const gives = state.yield ? `Mine gives ${spelt(table.components, gains)}` : "Connect produces here";
  return (
    <>
      <Space
        id={id}
        at={at}
        corner={{ x: (at.x > 0 ? -1 : 1) * (WIDTH / 2 + 1), y: at.x === 0 ? -HEIGHT / 2 : HEIGHT / 2 - 3 }}
        says={state.blocked ? `${gives}, but a cylindroid blocks it` : gives}
        tip={{ title: vault.name, text: <VaultTip id={id} />, rule: state.yield ? "8.10" : "9.2" }}
        work={work}
        class={classes("sb-vault", state.blocked && "blocked", !state.yield && "works")}
      >
        <rect class="sb-face" x={-WIDTH / 2} y={-HEIGHT / 2} width={WIDTH} height={HEIGHT} rx="8" />
        <path
          d={`M${2 - WIDTH / 2} ${21 - HEIGHT / 2}v-13q0-6 6-6h${WIDTH - 16}q6 0 6 6v13z`}
          fill={vault.colour ? (BANDS[vault.colour] ?? "#d9c7a4") : "#4d5a5c"}
        />
        <Name text={name} fits={13} class="roomy" />
        <Name text={name.replace(/ vault$/i, "")} fits={10} class="tight" />
        <g key={JSON.stringify(shown)} class="sb-yield">
          <Glyph name={state.yield ? "mine" : "connect"} x={14 - WIDTH / 2} y={8} size={15} />
          <AmountRow of={shown} x={10} y={8} size={25} width={WIDTH - 30} bare={!state.yield} />
        </g>
        {state.blocked && <path class="sb-barred" d={`M${6 - WIDTH / 2} 22L${WIDTH / 2 - 6}-4`} />}
      </Space>
      <Loose place={id} goods={state.loose} verb="pick up" at={{ x: at.x + 6, y: at.y + HEIGHT / 2 + 4 }} />
    </>
  );
}
