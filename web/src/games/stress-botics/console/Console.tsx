import { classes, Touch, useAimedAction } from "@kit";
import { AmountRow } from "../art/Amounts";
import { Alphabot, Figure, Intruder } from "../art/figures";
import { Glyph } from "../art/Glyph";
import type { Point } from "../planet/geometry";
import { AlphabotPiece, BetabotPiece, IntruderPiece, Standing } from "../planet/Pieces";
import { Space } from "../planet/Space";
import { type Detail, type PlaceFace, spelt, tipOf, useBotics } from "../table";

const [WIDTH, HEIGHT] = [88, 84];
const WAYS_IN: Record<string, string> = {
  "console-n": "from crust",
  "console-s": "from core",
  "console-w": "from behind",
  "console-e": "from ahead",
};

const middleOf = ({ row = 0, column = 0 }: Partial<PlaceFace> = {}): Point => ({
  x: (column - 1) * WIDTH,
  y: (row - 1) * HEIGHT,
});
const FACE = <rect class="sb-face" x={2 - WIDTH / 2} y={2 - HEIGHT / 2} width={WIDTH - 4} height={HEIGHT - 4} rx="6" />;
const CORNER = { x: WIDTH / 2 - 14, y: HEIGHT / 2 - 14 };

function Hatch({ at }: { at: Point }) {
  const table = useBotics();
  const { view, components } = table;
  const tile = components.hatches[view.hatch.tile];
  if (!tile) return null;
  const state = view.hatch.open ? (view.hatch.blocked ? "blocked" : "open") : "closed";
  const onConsole = components.places[view.bots[table.seat ?? -1]?.at ?? ""]?.row !== undefined;
  return (
    <Space
      id="hatch"
      at={at}
      corner={CORNER}
      says={`${tile.name}, ${state}. It gives ${spelt(components, tile.gain)}`}
      tip={{ title: `${tile.name}: ${state}`, text: `${tile.text} ${components.places.hatch?.text}`, rule: "8.5" }}
      work={onConsole ? ["mine", "work hatch"] : []}
      class={classes("sb-cell sb-hatch", state)}
    >
      {FACE}
      <circle class="sb-pit" cy="9" r="23" />
      <path
        class="sb-lid"
        d={view.hatch.open ? "M-15-8a23 23 0 0 0 0 34zM15-8a23 23 0 0 1 0 34z" : "M0-14a23 23 0 1 0 .1 0z"}
      />
      <text class="sb-hatch-state" y="13">
        {view.hatch.open ? "open" : "shut"}
      </text>
      <Glyph name={tile.action} x={-31} y={-25} size={13} />
      <AmountRow of={tile.gain} x={6} y={-25} size={17} width={60} />
    </Space>
  );
}

function Cell({ id, place }: { id: string; place: PlaceFace }) {
  const { belt } = useBotics().components.numbers;
  const spawn = [belt.a === id && "A", belt.b === id && "B"].filter(Boolean).join("");
  const tip = {
    ...tipOf(place),
    text: `${place.text}${spawn && ` Events that spawn at ${spawn} put cylindroids here.`}`,
  };
  return (
    <Space id={id} at={middleOf(place)} corner={CORNER} tip={tip} class={classes("sb-cell", place.kind)}>
      {FACE}
      {place.kind === "combat" && <path class="sb-stripes" d={`M${8 - WIDTH / 2} ${HEIGHT / 2 - 6}h${WIDTH - 16}`} />}
      <text class="sb-caption" y={15 - HEIGHT / 2}>
        {WAYS_IN[id] ?? (spawn ? `spawn ${spawn}` : "combat")}
      </text>
    </Space>
  );
}

function Occupants() {
  const { view, components } = useBotics();
  const intruder = (kind: string, at: string, index: number) => ({
    key: kind === "elite" ? kind : `${kind} ${at} ${index}`,
    at,
    art: <IntruderPiece kind={kind} at={at} />,
  });
  const pieces = [
    { key: "her", at: view.alphabot.at, art: <AlphabotPiece /> },
    ...view.bots.map((bot, seat) => ({ key: bot.name, at: bot.at, art: <BetabotPiece seat={seat} /> })),
    ...view.cylindroids.map(({ kind, at }, index) => intruder(kind, at, index)),
    ...view.boxes.map((at, index) => intruder("box", at, index)),
    ...(view.elite ? [intruder("elite", view.elite.at, 0)] : []),
  ];
  return pieces.map((piece) => {
    const place = components.places[piece.at];
    if (place?.row === undefined) return null;
    const company = pieces.filter(({ at }) => at === piece.at);
    const index = company.indexOf(piece);
    const rows = company.length > 3 ? 2 : 1;
    const columns = Math.ceil(company.length / rows);
    const scale = rows > 1 ? 0.76 : ([1.2, 1.08][columns - 1] ?? 0.86);
    const { x, y } = middleOf(place);
    const at = {
      x: x + ((index % columns) - (columns - 1) / 2) * Math.min(36, 80 / columns),
      y: y + 7 + (Math.floor(index / columns) - (rows - 1) / 2) * 26,
    };
    return (
      <Standing key={piece.key} at={at} scale={scale}>
        {piece.art}
      </Standing>
    );
  });
}

/** An arrow on the edge of her space, towards her next step; and the console's part of the aimed move. */
function Ways() {
  const { view, components } = useBotics();
  const path = useAimedAction<Detail>()?.detail?.path ?? [];
  const cells = path.map((id) => components.places[id]).filter((place) => place?.row !== undefined);
  const from = middleOf(components.places[view.alphabot.at]);
  const to = view.alphabot.next
    ? middleOf(components.places[view.alphabot.next])
    : { x: from.x + WIDTH - 10, y: from.y };
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class="sb-inert">
      <path
        class="sb-heading"
        d="M-4-7 5 0-4 7z"
        transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${angle})`}
      />
      {cells.length > 1 && (
        <polyline
          class="sb-route"
          points={cells
            .map(middleOf)
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
        />
      )}
    </g>
  );
}

const BELT_SHOWN = 6;

function Belt() {
  const { view, components } = useBotics();
  const spaces = view.belt_spaces.map(({ kind, box, elite }) => [
    kind,
    ...(box ? ["box"] : []),
    ...(elite ? ["elite"] : []),
  ]);
  const named = spaces.map((things) =>
    things.map((thing) => components.cylindroids[thing]?.name.toLowerCase()).join(" with "),
  );
  const text = spaces.length ? `Events spawn these onto the console, in order: ${named.join("; ")}.` : "It is empty.";
  return (
    <Touch
      class="sb-belt"
      label={`The belt. ${text}`}
      tip={{ title: "The belt", text, rule: "4.9" }}
      data-anchor="belt"
    >
      <span>{spaces.length ? "Next" : "The belt is empty"}</span>
      {spaces.slice(0, BELT_SHOWN).map((things, index) => (
        <span key={view.belt_spaces[index]?.space} class="sb-belt-space">
          {things.map((thing) => (
            <Figure key={thing}>
              <Intruder kind={thing} />
            </Figure>
          ))}
        </span>
      ))}
      {spaces.length > BELT_SHOWN && <span>+{spaces.length - BELT_SHOWN}</span>}
    </Touch>
  );
}

function Surfaced() {
  const { view, components } = useBotics();
  const deliverer = view.bots[view.alphabot.delivered_by ?? -1];
  const points = components.numbers.scoring.alphabot;
  return (
    <div class="sb-surfaced">
      <Figure>
        <Alphabot />
      </Figure>
      <strong>{deliverer ? `${deliverer.name} has delivered Alphabot` : "Alphabot is at the surface"}</strong>
      <p>
        {deliverer
          ? `That scores ${points} points.`
          : `She waits on the manual delivery space of sector ${view.letters[2]}. A boosted Connect there delivers her, for ${points} points.`}
      </p>
    </div>
  );
}

/** The main vault that Alphabot is in, up close. */
export function Console() {
  const { view, components } = useBotics();
  const vault = components.places[view.alphabot.vault];
  return (
    <section class="sb-console" aria-label="The console" data-anchor="console">
      <h2>Console {vault && <small>inside {vault.name.toLowerCase()}</small>}</h2>
      {vault ? (
        <>
          {/* biome-ignore lint/a11y/noSvgWithoutTitle: each thing in it has its own name */}
          <svg viewBox={`${-WIDTH * 1.5} ${-HEIGHT * 1.5} ${WIDTH * 3} ${HEIGHT * 3}`}>
            {Object.entries(components.places)
              .filter(([, place]) => place.row !== undefined)
              .map(([id, place]) =>
                id === "hatch" ? <Hatch key={id} at={middleOf(place)} /> : <Cell key={id} id={id} place={place} />,
              )}
            <Ways />
            <Occupants />
          </svg>
          <Belt />
        </>
      ) : (
        <Surfaced />
      )}
    </section>
  );
}
