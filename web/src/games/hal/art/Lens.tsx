import { useId } from "preact/hooks";

const BLADES = Array.from({ length: 36 }, (_, blade) => blade * 10);

/** HAL's eye, 100 units in radius. `gaze` shifts the pupil, and `power` from 0 to 1 is how brightly it burns. */
export function Lens({ gaze = [0, 0], power = 1 }: { gaze?: readonly [number, number]; power?: number }) {
  const id = useId();
  return (
    <g>
      <defs>
        <radialGradient id={`${id}-glow`}>
          <stop offset="0" stop-color="#fff3d6" />
          <stop offset="0.07" stop-color="#ffb347" />
          <stop offset="0.17" stop-color="#ff3418" />
          <stop offset="0.45" stop-color="#b80c06" stop-opacity="0.85" />
          <stop offset="1" stop-color="#400000" stop-opacity="0" />
        </radialGradient>
        <linearGradient id={`${id}-rim`} x1="0" y1="0" x2="0.6" y2="1">
          <stop offset="0" stop-color="#f4f5f7" />
          <stop offset="0.45" stop-color="#565b63" />
          <stop offset="1" stop-color="#b9bec6" />
        </linearGradient>
      </defs>
      <circle r="97" fill="#050203" stroke={`url(#${id}-rim)`} stroke-width="5" />
      <g stroke="#fff" stroke-opacity="0.2">
        {BLADES.map((turn) => (
          <path key={turn} d="M0 -91v6" transform={`rotate(${turn})`} />
        ))}
      </g>
      <g class="hal-pupil" style={{ transform: `translate(${gaze[0]}px, ${gaze[1]}px)`, opacity: power }}>
        <circle class="hal-ember" r="80" fill={`url(#${id}-glow)`} />
        <circle r="30" fill="none" stroke="#ff8a6b" stroke-opacity="0.35" stroke-width="0.8" />
        <circle r="52" fill="none" stroke="#ff5a3c" stroke-opacity="0.22" stroke-width="0.8" />
      </g>
      <circle r="81" fill="none" stroke="#fff" stroke-opacity="0.1" />
      <g fill="none" stroke="#fff" stroke-linecap="round">
        <path d="M-54 -46A71 71 0 0 1 -12 -70" stroke-opacity="0.38" stroke-width="3.5" />
        <path d="M0 -71A71 71 0 0 1 12 -70" stroke-opacity="0.25" stroke-width="3.5" />
        <path d="M56 40A69 69 0 0 1 34 60" stroke-opacity="0.1" stroke-width="2.5" />
      </g>
    </g>
  );
}

/** The eye by itself, as a picture. */
export function EyePortrait({ power = 1 }: { power?: number }) {
  return (
    <svg class="hal-portrait" viewBox="-102 -102 204 204" aria-hidden="true">
      <Lens power={power} />
    </svg>
  );
}
