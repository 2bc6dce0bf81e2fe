import { useRef } from "preact/hooks";
import { AmountRow } from "../art/Amounts";
import { Glyph } from "../art/Glyph";
import { ownBot, range, spelt, useBotics } from "../table";
import { FIRST_MAIN, RINGS } from "./geometry";
import { Space } from "./Space";

/** An angle that never jumps by a full turn, so that the core always turns the short way. */
function useUnwound(angle: number): number {
  const last = useRef(angle);
  last.current += ((((angle - last.current) % 360) + 540) % 360) - 180;
  return last.current;
}

export function Core() {
  const table = useBotics();
  const { core } = table.view;
  const { ticks, openings } = table.components.core.sides[core.side] ?? { ticks: 1, openings: [] };
  const tick = 360 / ticks;
  const angle = useUnwound(FIRST_MAIN + core.tick * tick);
  const exits = core.exits.map((exit) => table.components.places[exit]?.name.toLowerCase()).join(" and ") || "nowhere";
  const gives = core.side === "A" ? `${core.lava} lava left` : `Mine gives ${spelt(table.components, core.yield)}`;
  const place = table.components.places.core;
  return (
    <Space
      id="core"
      at={{ x: 0, y: 0 }}
      corner={{ x: 0, y: RINGS.core + 9 }}
      says={`${gives}. It opens to ${exits}`}
      tip={{
        title: `The core, side ${core.side}`,
        text: `${gives}. It turns each round, and now opens to ${exits}. ${place?.text}`,
        rule: "2.5",
      }}
      work={ownBot(table)?.at === "core" ? ["mine"] : []}
      class="sb-core"
    >
      <circle class="sb-face" r={RINGS.core + 7} data-anchor="core" />
      <g class="sb-rotor" style={{ rotate: `${angle}deg` }}>
        {range(ticks).map((tooth) => (
          <path key={tooth} class="sb-tooth" d={`M0 ${-RINGS.core + 2}v-5`} transform={`rotate(${tooth * tick})`} />
        ))}
        {openings.map((opening) => (
          <path
            key={opening}
            class="sb-opening"
            d={`M-8 ${8 - RINGS.core}v-15l8-9 8 9v15z`}
            transform={`rotate(${opening * tick})`}
          />
        ))}
      </g>
      <circle r={RINGS.core - 5} fill={core.side === "A" ? "url(#sb-molten)" : "#d9b08c"} />
      <g class="sb-on-core">
        <Glyph name="mine" x={-25} y={13} size={13} />
        <AmountRow of={core.yield} x={7} y={13} size={22} width={50} />
        <text y="35">{core.side === "A" ? `${core.lava} left` : "cooled"}</text>
      </g>
    </Space>
  );
}
