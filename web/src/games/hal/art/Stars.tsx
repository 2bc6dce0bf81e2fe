/** A fixed scatter of stars, out to `reach` units each way from the origin. */
export function Stars({ reach, count }: { reach: number; count: number }) {
  const scatter = (seed: number) => ((Math.sin(seed) * 43758.5) % 1) * reach;
  const dots = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => {
      const star = from + index + 1;
      return `M${scatter(star * 12.99).toFixed(1)} ${scatter(star * 78.23).toFixed(1)}h0`;
    }).join("");
  const bright = Math.round(count / 5);
  return (
    <g stroke="#fff" stroke-linecap="round">
      <path d={dots(0, bright)} stroke-width="1.8" stroke-opacity="0.6" />
      <path d={dots(bright, count)} stroke-width="1.1" stroke-opacity="0.35" />
    </g>
  );
}
