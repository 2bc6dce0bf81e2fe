import { Stars } from "../art/Stars";
import { INNER, OUTER, POD_ANGLE, POD_CENTRE, POD_RADIUS } from "./geometry";

/** All of the drawing that never changes: space, the outer hull, the corridor between rooms and the airlock. */
export function Hull() {
  return (
    <g class="hal-hull">
      <defs>
        <radialGradient id="hal-floor" gradientUnits="userSpaceOnUse" cx="0" cy="0" r={OUTER}>
          <stop offset="0.47" stop-color="#170a0b" />
          <stop offset="0.66" stop-color="#0c0c0f" />
          <stop offset="1" stop-color="#16181d" />
        </radialGradient>
        <radialGradient id="hal-floor-lit" gradientUnits="userSpaceOnUse" cx="0" cy="0" r={OUTER}>
          <stop offset="0.47" stop-color="#0c1218" />
          <stop offset="0.8" stop-color="#162430" />
          <stop offset="1" stop-color="#2b465a" />
        </radialGradient>
        <radialGradient id="hal-aura">
          <stop offset="0.3" stop-color="#fff" stop-opacity="0.4" />
          <stop offset="1" stop-color="#fff" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="hal-glare">
          <stop offset="0.55" stop-color="#3a0703" />
          <stop offset="1" stop-color="#060203" />
        </radialGradient>
      </defs>
      <Stars reach={560} count={320} />
      <g transform={`translate(${POD_CENTRE}) rotate(${POD_ANGLE})`}>
        <rect class="hal-airlock" x="-26" y={POD_RADIUS - 8} width="52" height="44" />
      </g>
      <circle class="hal-shadow" r={OUTER + 2} />
      <circle r={INNER} fill="url(#hal-glare)" />
      <circle class="hal-corridor" r={(OUTER + INNER) / 2} />
      <circle class="hal-ticks" r={OUTER + 9} />
    </g>
  );
}
