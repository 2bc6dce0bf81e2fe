import type { JSX } from "preact";
import { Glyph, glyphOf } from "./Glyph";

const count = (length: number) => Array.from({ length }, (_, index) => index);

const octagon = (r: number) => {
  const s = r * 0.42;
  return `M${-s} ${-r}H${s}L${r} ${-s}V${s}L${s} ${r}H${-s}L${-r} ${s}V${-s}Z`;
};

/** A rack of twelve modules, with this card's own pulled out. */
function Logic({ number }: { number: number }) {
  return (
    <>
      <text y="8" font-size="58" font-weight="400">
        {number}
      </text>
      {count(12).map((slot) => {
        const own = slot === (number - 1) % 12;
        return (
          <rect
            key={slot}
            class={own ? "solid" : "faint"}
            x={-41 + slot * 7}
            y={own ? 17 : 26}
            width="4.6"
            height={own ? 24 : 15}
          />
        );
      })}
    </>
  );
}

function Repair({ system }: { system: string }) {
  const wild = system === "wild";
  return (
    <>
      <path d="M0 -43L37 -21.5V21.5L0 43L-37 21.5V-21.5Z" class={wild ? "solid" : ""} />
      <path d="M0 -37L32 -18.5V18.5L0 37L-32 18.5V-18.5Z" class={wild ? "reversed" : "faint"} />
      <Glyph name={wild ? "wrench" : glyphOf(system)} size={42} weight={2.4} class={wild ? "reversed" : ""} />
      {!wild && (
        <>
          <circle cx="30" cy="30" r="14" class="solid" />
          <Glyph name="wrench" x={30} y={30} size={19} class="reversed" />
        </>
      )}
    </>
  );
}

function Malfunction({ system }: { system: string }) {
  return (
    <>
      <path class="accent" stroke-width="3" d="M14 -35A38 38 0 0 0 -30 23M-14 35A38 38 0 0 0 30 -23" />
      <circle class="faint" r="44" stroke-dasharray="1 4.75" />
      <path class="accent" stroke-width="2" d="M36 -43L24 -33L30 -30L19 -21M-36 43L-24 33L-30 30L-19 21" />
      <Glyph name={glyphOf(system)} size={42} weight={2.2} />
    </>
  );
}

function ShutDoor({ door }: { door: string }) {
  return (
    <>
      <path d={octagon(42)} class="faint" />
      <path d={octagon(36)} class="accent" stroke-width="3" />
      <path d="M0 -36v14M0 22v14M-36 -6h9M-36 6h9M36 -6h-9M36 6h-9" class="accent" />
      <text y={door.length > 1 ? 7 : 13} font-size={door.length > 1 ? 21 : 38}>
        {door.toUpperCase()}
      </text>
    </>
  );
}

const Helmet = () => (
  <path d="M-21 -6C-21 -36 21 -36 21 -6C21 8 13 15 0 15S-21 8 -21 -6ZM-15 -13C-8 -17 8 -17 15 -13C17 -1 10 5 0 5S-17 -1 -15 -13ZM-12 13C-24 15 -30 22 -30 34M12 13C24 15 30 22 30 34" />
);

const SCENES: Record<string, () => JSX.Element> = {
  open: () => (
    <>
      <path d={octagon(42)} stroke-width="2.4" />
      <path d={octagon(29)} />
      <path d={octagon(19)} class="faint" />
      <path d={octagon(11)} class="solid" />
      {count(4).map((side) => (
        <path key={side} class="faint" d="M-17.6 -42L-4.6 -11M17.6 -42L4.6 -11" transform={`rotate(${side * 90})`} />
      ))}
    </>
  ),
  cancel: () => (
    <>
      <circle r="39" stroke-width="2.4" />
      <circle r="29" class="solid" />
      <circle r="11" fill="#e0321c" stroke="none" />
      <path d="M-35 35L35 -35" class="reversed" stroke-width="13" />
      <path d="M-35 35L35 -35" stroke-width="5" />
    </>
  ),
  recover: () => (
    <>
      <path d="M-36 22L0 9L36 22L0 35Z" />
      <path d="M-36 29L0 42L36 29" class="faint" />
      <rect x="-17" y="-42" width="34" height="46" rx="4" class="solid" />
      <path d="M0 -6V-31M-9 -22L0 -31L9 -22" class="reversed" stroke-width="3" />
      <path d="M-27 -20V4M27 -20V4M-35 -6V8M35 -6V8" class="faint" />
    </>
  ),
  scan: () => (
    <>
      {count(9).map((line) => (
        <path key={line} class="faint" d={`M-40 ${-32 + line * 8}h80`} stroke-width="0.5" />
      ))}
      <Helmet />
      <path class="accent" stroke-width="3" d="M-44 -5h88" />
      <path class="accent" stroke-width="2" d="M-42 -28v-12h12M42 -28v-12h-12M-42 28v12h12M42 28v12h-12" />
    </>
  ),
  target: () => (
    <>
      <rect x="-14" y="-20" width="28" height="40" rx="3" transform="rotate(10)" />
      <circle r="35" class="accent" stroke-width="2.4" />
      <path class="accent" stroke-width="2.4" d="M0 -45v19M0 45v-19M-45 0h21M45 0h-21" />
      <circle r="4" fill="#ff3b24" stroke="none" />
    </>
  ),
  "lip-read": () => (
    <>
      <ellipse rx="43" ry="31" class="accent" stroke-width="2.4" />
      <ellipse rx="37" ry="25" class="faint" />
      <Glyph name="lips" size={56} weight={2.2} y={-1} />
      {[3, 7, 4, 10, 6, 12, 6, 9, 4, 7, 3].map((height, bar) => (
        <path key={bar} class="faint" d={`M${-25 + bar * 5} ${41 - height / 2}v${height}`} />
      ))}
    </>
  ),
};

function Scene({ card }: { card: string }) {
  const Drawn = SCENES[card];
  if (Drawn) return <Drawn />;
  const [family, detail = ""] = card.split("-");
  if (family === "logic") return <Logic number={Number(detail)} />;
  if (family === "repair") return <Repair system={detail} />;
  if (family === "door") return <ShutDoor door={detail} />;
  return <Malfunction system={card} />;
}

/** The picture on a card's face. */
export function Illustration({ card }: { card: string }) {
  return (
    <svg class="hal-illustration" viewBox="-48 -48 96 96" aria-hidden="true">
      <Scene card={card} />
    </svg>
  );
}

/** The picture on a card's back: rings around a red point for HAL, a slab under a rising sun for the crew. */
export function BackPattern({ side }: { side: "hal" | "crew" }) {
  return (
    <svg class="hal-illustration" viewBox="-48 -48 96 96" aria-hidden="true">
      {side === "hal" ? (
        <>
          {[18, 29, 40].map((r) => (
            <circle key={r} r={r} class="faint" />
          ))}
          <circle r="7" fill="#c52a17" stroke="none" />
        </>
      ) : (
        <>
          <circle cy="-16" r="26" />
          <path d="M-42 38h84" />
          <rect x="-12" y="-16" width="24" height="54" class="solid" />
        </>
      )}
    </svg>
  );
}
