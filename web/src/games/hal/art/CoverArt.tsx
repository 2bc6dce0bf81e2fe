import { arc, polar, Ring, slice } from "../ship/geometry";
import { Astronaut, SUITS } from "./Astronaut";
import { Glyph, glyphOf } from "./Glyph";
import { Lens } from "./Lens";
import { Stars } from "./Stars";

const RING = new Ring(["pod-bay", "gravity", "phone-a", "core", "memory", "phone-b", "comms"]);
const MANNED = ["pod-bay", "core", "phone-b"];

/** The ship's ring around the eye, with the pod adrift and a planet's edge behind. */
export function CoverArt() {
  return (
    <svg class="hal-cover" viewBox="-400 -225 800 450" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect x="-400" y="-225" width="800" height="450" fill="#020203" />
      <Stars reach={400} count={150} />
      <g fill="none" stroke="#fff">
        <circle cx="520" cy="330" r="290" fill="#060608" stroke-opacity="0.07" stroke-width="16" />
        <circle cx="520" cy="330" r="290" stroke-opacity="0.6" />
        <circle r="201" stroke-opacity="0.35" stroke-width="5" stroke-dasharray="0.7 7.2" />
        <path d="M-190 62C-230 70 -250 96 -284 100" stroke-opacity="0.5" stroke-dasharray="2 5" />
      </g>
      {RING.loop.map((space) => {
        const angle = RING.angleOf(space);
        const [x, y] = polar(angle, 149);
        const suit = SUITS[MANNED.indexOf(space)];
        return (
          <g key={space}>
            <path
              d={slice(angle - RING.step / 2, angle + RING.step / 2, 108, 190, 4)}
              fill="#0c0d10"
              stroke="#fff"
              stroke-opacity="0.55"
            />
            {suit ? (
              <g transform={`translate(${x} ${y}) scale(0.8)`}>
                <Astronaut suit={suit} initial="" />
              </g>
            ) : (
              <Glyph name={glyphOf(space.startsWith("phone") ? "phone" : space)} x={x} y={y} size={32} weight={1.2} />
            )}
          </g>
        );
      })}
      <path d={arc(RING.angleOf("memory") - 21, RING.angleOf("memory") + 21, 116)} class="hal-cover-fault" />
      <g transform="translate(-306 102)" fill="none" stroke="#fff" stroke-width="1.2">
        <circle r="22" fill="#0c0d10" />
        <ellipse cx="-6" cy="-3" rx="9" ry="7" />
        <path d="M-17 14l-10 9l-9 -3M-5 21l-7 13l-10 1" />
      </g>
      <g transform="scale(0.86)">
        <Lens />
      </g>
    </svg>
  );
}
