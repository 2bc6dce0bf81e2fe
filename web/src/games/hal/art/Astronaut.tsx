import type { Components } from "../table";

export const SUITS = ["#f3f1ea", "#f2cd5c", "#7fd1a4", "#c3aef5", "#7dbcf5", "#f5a26b", "#f2a3c7", "#b9d46a"];

export interface Look {
  suit: string;
  initial: string;
}

/** A character's suit goes by their place in the edition. */
export function lookOf(characters: Components["characters"], character: string): Look {
  const suit = SUITS[Object.keys(characters).indexOf(character) % SUITS.length] ?? "#c9ccd2";
  return { suit, initial: [...(characters[character]?.name ?? "")][0]?.toUpperCase() ?? "" };
}

/** A helmet and shoulders, 44 units wide and 56 tall around the origin. The initial tells them apart without colour. */
export function Astronaut({ suit, initial, isViewer }: Look & { isViewer?: boolean }) {
  return (
    <g stroke="#050506" stroke-width="1.6" stroke-linejoin="round">
      <path d="M-22 28V17C-22 6 -15 1 -8 0H8C15 1 22 6 22 17V28Z" fill={suit} />
      <path d="M-16 -12C-16 -34 16 -34 16 -12C16 -2 10 4 0 4S-16 -2 -16 -12Z" fill={suit} />
      <path d="M-11.5 -17C-6 -20 6 -20 11.5 -17C13 -8 8 -3 0 -3S-13 -8 -11.5 -17Z" fill="#0a0b0e" />
      <path d="M-7.5 -14.5c2 -1 4 -1.3 6 -1.3" fill="none" stroke="#fff" stroke-opacity="0.7" stroke-linecap="round" />
      <circle cx="6" cy="-10" r="1.5" fill="#ff3b24" stroke="none" />
      <text
        y={isViewer ? 23 : 24}
        text-anchor="middle"
        font-size={isViewer ? 17 : 21}
        font-weight="700"
        fill="#050506"
        stroke="none"
      >
        {isViewer ? "YOU" : initial}
      </text>
    </g>
  );
}

export function Portrait(look: Look) {
  return (
    <svg class="hal-portrait" viewBox="-30 -31 60 60" aria-hidden="true">
      <Astronaut {...look} />
    </svg>
  );
}

/** The slab that marks whose turn comes next among the crew: 1 by 4 by 9, 36 units tall. */
export function Monolith() {
  return (
    <g stroke="#fff" stroke-width="1.4" stroke-linejoin="round">
      <path d="M-8 -17l4 -2h14v35l-3 2" fill="#3a3e46" />
      <path d="M-8 -17h15v35h-15Z" fill="#000" />
    </g>
  );
}
