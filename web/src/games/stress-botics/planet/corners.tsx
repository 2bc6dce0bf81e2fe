/** What lies in the sky's corners: the pressure gauge, and this round's event. */

import { classes, Touch } from "@kit";
import { Glyph } from "../art/Glyph";
import { useSpotlight } from "../playback";
import { tipOf, useBotics } from "../table";
import { polar } from "./geometry";

const DIAL = ["#7fb8a4", "#d9c15a", "#e8903a", "#e5503c"];
const angleOf = (pressure: number) => (pressure - 2.5) * 62;

export function Gauge() {
  const { pressure } = useBotics().view;
  const text = "It runs from 1 to 4, and sets what each extraction vault yields. Events move it by one.";
  return (
    <Touch
      as="g"
      class={classes("sb-gauge", useSpotlight("pressure") && "spotlit")}
      transform="translate(-286 -290)"
      label={`Pressure ${pressure}`}
      tip={{ title: `Pressure ${pressure}`, text, rule: "8.2" }}
      data-anchor="pressure"
    >
      <circle class="sb-face" r="46" />
      <circle r="41" fill="#f3e4c8" />
      {DIAL.map((colour, index) => {
        const middle = angleOf(index + 1);
        const [from, to, label] = [polar(middle - 29, 37), polar(middle + 29, 37), polar(middle, 25)];
        return (
          <g key={colour}>
            <path d={`M${from.x} ${from.y}A37 37 0 0 1 ${to.x} ${to.y}`} fill="none" stroke={colour} stroke-width="6" />
            <text class={classes(index + 1 === pressure && "now")} x={label.x} y={label.y + 5.5}>
              {index + 1}
            </text>
          </g>
        );
      })}
      <g class="sb-rotor" style={{ rotate: `${angleOf(pressure)}deg` }}>
        <path d="M0-17 4 5h-8z" fill="#b32a18" />
      </g>
      <circle r="4.5" fill="#1c110a" />
      <text class="sb-gauge-name" y="64">
        pressure
      </text>
    </Touch>
  );
}

export function EventCard() {
  const { view, components } = useBotics();
  const inSpotlight = useSpotlight("event");
  const card = components.events[view.event ?? ""];
  if (!card) return null;
  const name = card.name.length > 20 ? `${card.name.slice(0, 19)}…` : card.name;
  return (
    <Touch
      as="g"
      class={classes("sb-event", inSpotlight && "spotlit")}
      transform="translate(276 -302)"
      label={`This round's event: ${card.name}. ${card.text}`}
      tip={tipOf(card)}
      data-anchor="event"
    >
      <g key={view.round} class="sb-dealt">
        <rect class="sb-face" x="-60" y="-34" width="120" height="72" rx="7" />
        <text class="sb-event-kind" y="-18">
          EVENT
        </text>
        <text y="0" textLength={name.length > 10 ? 110 : undefined} lengthAdjust="spacingAndGlyphs">
          {name}
        </text>
        <Glyph name={card.core} x={-38} y={20} size={19} />
        <Glyph name="pressure" x={-9} y={20} size={19} />
        <text x="8" y="25">
          {["−", "=", "+"][card.pressure + 1]}
        </text>
        {card.produce.map((resource, index, all) => (
          <Glyph
            key={resource}
            name={resource}
            x={37 + (index - (all.length - 1) / 2) * (26 / all.length)}
            y={20}
            size={all.length > 1 ? 17 : 22}
          />
        ))}
      </g>
    </Touch>
  );
}
