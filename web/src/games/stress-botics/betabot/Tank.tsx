import { classes, Touch } from "@kit";
import { Glyph, TINTS } from "../art/Glyph";
import { firstLegal, movesOf, range, spelt, tally, tipOf, useBotics } from "../table";
import type { Owner } from "./owner";

/** A resource picked up in maintenance, on its way to another tank. */
export interface Lifted {
  goods: string;
  tank: string;
}

interface TankProps extends Owner {
  id: string;
  lifted: Lifted | null;
  lift(what: Lifted | null): void;
}

const WIDTH = 70;
const RIM = 4;

/** A tank's spaces, filled from the bottom. `blocks` gives the rectangles that cover a run of them. */
function gridOf(size: number, height: number, columns: number) {
  const rows = Math.ceil(size / columns);
  const [wide, high] = [(WIDTH - 2 * RIM) / columns, (height - 2 * RIM) / rows];
  function blocks(first: number, count: number) {
    const found = [];
    for (let at = first, left = count; left > 0; ) {
      const across = Math.min(left, columns - (at % columns));
      const up = across === columns ? Math.floor(left / columns) : 1;
      const [x, y] = [RIM + (at % columns) * wide, height - RIM - (Math.floor(at / columns) + up) * high];
      found.push({ x: x + 1, y: y + 1, width: across * wide - 2, height: up * high - 2 });
      at += across * up;
      left -= across * up;
    }
    return found;
  }
  return blocks;
}

export function Tank({ bot, mine, id, lifted, lift }: TankProps) {
  const table = useBotics();
  const { terms } = table.components;
  const isHazard = id === "hazard";
  const index = isHazard ? 4 : Number(id) - 1;
  const contents = tally((isHazard ? bot.hazard : bot.tanks[index]) ?? []);
  const size = bot.tank_sizes[index] ?? 0;
  const drawn = Math.max(1, size, bot.filled[index] ?? 0);
  const height = isHazard ? 208 : 112;
  const blocks = gridOf(drawn, height, isHazard ? Math.ceil(drawn / 10) : drawn > 12 ? 4 : 2);
  const name = isHazard ? "Hazard tank" : `Tank ${id}`;
  const room = bot.filled[index] ? `in ${bot.filled[index]} of its ${size} spaces` : `and has ${size} spaces`;
  const holds = `${spelt(table.components, contents)}, ${room}`;

  const shift = lifted && lifted.tank !== id ? `shift ${lifted.goods} from ${lifted.tank} to ${id}` : undefined;
  const action = mine ? (table.decision?.kind === "store" ? `store in ${id}` : shift) : undefined;
  const melts = action && table.legal(action)?.detail?.melts;
  const shifts = mine ? movesOf(table, "shift").filter(({ detail }) => detail.tank === id) : [];
  const sizeOf = (goods: string) => bot.sizes[goods] ?? 1;
  let used = 0;

  return (
    <div class={classes("sb-tank", isHazard && "hazard")} data-anchor={`tank-${id}`}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: each thing in it has its own name */}
      <svg viewBox={`0 0 ${WIDTH} ${height}`}>
        <Touch
          as="g"
          label={`${name}: ${holds}`}
          action={action}
          tip={{
            title: name,
            text: `It holds ${holds}. ${isHazard ? "Gas and acid go here." : "It pays to keep the card above it. Lava melts what shares a tank with it."}`,
            rule: "3.2",
          }}
        >
          <rect class="sb-face" x="1" y="1" width={WIDTH - 2} height={height - 2} rx="8" />
          {range(size).map((space) => (
            <rect key={space} class="sb-socket" rx="3" {...blocks(space, 1)[0]} />
          ))}
        </Touch>
        {Object.entries(contents)
          .sort(([one], [other]) => sizeOf(other) - sizeOf(one))
          .map(([goods, count]) => {
            const first = used;
            used += count * sizeOf(goods);
            const units = range(count).map((unit) => blocks(first + unit * sizeOf(goods), sizeOf(goods)));
            const middles = units.flat().map(({ x, y, width, height }) => `${x + width / 2},${y + height / 2}`);
            const ways = shifts.filter(({ detail }) => detail.goods === goods).map((move) => move.name);
            const isLifted = lifted?.goods === goods && lifted.tank === id;
            return (
              <Touch
                key={goods}
                as="g"
                class={classes("sb-stock", action && "sb-inert")}
                label={`${spelt(table.components, { [goods]: count })} in ${name.toLowerCase()}`}
                action={mine ? firstLegal(table, `pay ${goods} from ${id}`, `load ${goods} from ${id}`) : undefined}
                leadsTo={action ? undefined : ways}
                onTouch={ways.length && !action ? () => lift(isLifted ? null : { goods, tank: id }) : undefined}
                selected={isLifted || undefined}
                tip={tipOf(terms[goods])}
              >
                {/* Joins the units, so that a touch between them still counts. */}
                <polyline
                  points={middles.join(" ")}
                  fill="none"
                  stroke="transparent"
                  stroke-width="8"
                  stroke-linejoin="round"
                />
                {units.map((parts, unit) => {
                  const { x = 0, y = 0, width = 0, height: high = 0 } = parts[0] ?? {};
                  return (
                    <g key={unit} class="sb-unit">
                      {parts.map((part) => (
                        <rect key={part.y} rx="4" fill={TINTS[goods]} {...part} />
                      ))}
                      <Glyph name={goods} x={x + width / 2} y={y + high / 2} size={Math.min(width, high, 30)} />
                    </g>
                  );
                })}
              </Touch>
            );
          })}
        {!isHazard && (
          <g class="sb-tank-number sb-inert" transform={`translate(${WIDTH / 2} -1)`}>
            <circle r="7" />
            <text y="4">{id}</text>
          </g>
        )}
        {melts && (
          <g class="sb-melts sb-inert">
            <rect x="11" y="9" width="48" height="17" rx="8" />
            <text x="35" y="22">
              melts!
            </text>
          </g>
        )}
      </svg>
      {mine && table.legal(`store one in ${id}`) ? (
        <Touch class="sb-under" label={`In ${name.toLowerCase()}, put`} action={`store one in ${id}`}>
          just one
        </Touch>
      ) : (
        <span class="sb-under">{isHazard ? "Hazard" : `Tank ${id}`}</span>
      )}
    </div>
  );
}
