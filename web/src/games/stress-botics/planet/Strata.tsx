import { range } from "../table";
import { polar, RINGS, sectorAngle } from "./geometry";

/** A circle with a rough edge, like a seam of rock. */
function seam(radius: number, roughness: number): string {
  const points = range(72).map((step) => {
    const wobble = Math.sin(step * 0.96 + radius) + Math.sin(step * 2.27 + radius * 3) * 0.7;
    const { x, y } = polar(step * 5, radius + wobble * roughness);
    return `${x} ${y}`;
  });
  return `M${points.join("L")}z`;
}

const SEAMS: [path: string, fill: string][] = [
  [seam(RINGS.surface + 2, 1.6), "#9a6238"],
  [seam(RINGS.surface - 11, 2.2), "#553220"],
  [seam(268, 3), "#4a2a1a"],
  [seam(226, 3.5), "#56301b"],
  [seam(186, 3), "#63341a"],
  [seam(RINGS.mantle, 2.5), "url(#sb-mantle)"],
];
const PEBBLES = range(90).map((pebble) => polar(pebble * 137.5, 162 + ((pebble * 53) % 124)));
const STARS = range(70).map((star) => polar(star * 97.3, 326 + ((star * star * 13) % 170)));

/** The rock itself, and the sky. It never changes. */
export const STRATA = (
  <g>
    <defs>
      <radialGradient id="sb-mantle">
        <stop offset=".25" stop-color="#f98a24" />
        <stop offset=".55" stop-color="#b8481a" />
        <stop offset="1" stop-color="#7c3316" />
      </radialGradient>
      <radialGradient id="sb-molten">
        <stop offset="0" stop-color="#fff3b8" />
        <stop offset=".6" stop-color="#ffc94d" />
        <stop offset="1" stop-color="#ff8a2b" />
      </radialGradient>
      <radialGradient id="sb-haze">
        <stop offset=".8" stop-color="#ff8a3c" stop-opacity=".3" />
        <stop offset="1" stop-color="#ff8a3c" stop-opacity="0" />
      </radialGradient>
    </defs>
    <path d={STARS.map(({ x, y }) => `M${x} ${y}h.1`).join("")} class="sb-stars" />
    <circle r="352" fill="url(#sb-haze)" />
    {SEAMS.map(([path, fill]) => (
      <path key={fill} d={path} fill={fill} />
    ))}
    <path d={PEBBLES.map(({ x, y }, index) => `M${x} ${y}l${index % 5} ${index % 3}`).join("")} class="sb-pebbles" />
    {[1, 2, 3].map((sector) => {
      const [inner, outer] = [RINGS.core, RINGS.surface + 16].map((radius) => polar(sectorAngle(sector) + 60, radius));
      return <path key={sector} class="sb-border" d={`M${inner?.x} ${inner?.y}L${outer?.x} ${outer?.y}`} />;
    })}
  </g>
);
