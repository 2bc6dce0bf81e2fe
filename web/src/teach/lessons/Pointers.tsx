/** Rings around the things that the coach speaks of. They follow the board as it moves, and take no touches. */

import { classes } from "@kit";
import { useEffect, useState } from "preact/hooks";

const FOLLOW_EVERY = 120;
const MARGIN = 5;

interface Ring {
  name: string;
  touch: boolean;
  left: number;
  top: number;
  width: number;
  height: number;
}

function drawn(selector: string): Element[] {
  return [...document.querySelectorAll(`.stage ${selector}`)].filter((found) => found.getClientRects().length > 0);
}

const quoted = (text: string) => `"${CSS.escape(text)}"`;

function thingNamed(name: string): Element | undefined {
  return drawn(`[data-anchor=${quoted(name)}]`)[0] ?? drawn(`[data-control=${quoted(name)}]`)[0];
}

/** What to touch next for any of these moves: its own control, or else whatever leads to it. */
function controlFor(moves: string[]): Element | undefined {
  const first = (selectorOf: (move: string) => string) => moves.flatMap((move) => drawn(selectorOf(move)))[0];
  return (
    first((move) => `:is(.lit[data-control=${quoted(move)}], [data-say=${quoted(move)}])`) ??
    first((move) => `[data-leads-to*=${quoted(`|${move}|`)}]:not(.selected)`)
  );
}

function ringAround(name: string, touch: boolean, thing: Element): Ring {
  const box = thing.getBoundingClientRect();
  const left = Math.max(1, box.left - MARGIN);
  const width = Math.min(innerWidth - 1, box.right + MARGIN) - left;
  return { name, touch, left, width, top: box.top - MARGIN, height: box.height + 2 * MARGIN };
}

/** Scrolls no further from the top than it must, and never away from someone who is playing from the plain list. */
function bringIntoSight(thing: Element): void {
  if (document.activeElement?.closest("#moves")) return;
  scrollTo(0, 0);
  thing.scrollIntoView({ block: "nearest" });
}

export function Pointers({ look, touch, types }: { look: string[]; touch: string[]; types: boolean }) {
  const [rings, setRings] = useState<Ring[]>([]);
  useEffect(() => {
    let sighted: Element | undefined;
    let foundAtWidth = 0;
    function follow() {
      // A board whose panels take turns on a small screen brings forward the one with this thing in it.
      if (look[0] && foundAtWidth !== innerWidth) {
        if (thingNamed(look[0])) foundAtWidth = innerWidth;
        else document.dispatchEvent(new CustomEvent("show-anchor", { detail: look[0] }));
      }
      const control = controlFor(touch) ?? (types ? drawn(".talk-form")[0] : undefined);
      const things = look.flatMap((name) => {
        const thing = thingNamed(name);
        return thing && thing !== control ? [{ name, thing }] : [];
      });
      const chief = control ?? things[0]?.thing;
      if (chief && chief !== sighted) bringIntoSight(chief);
      sighted = chief;
      const found = things.map(({ name, thing }) => ringAround(name, false, thing));
      if (control) found.push(ringAround("touch", true, control));
      setRings((before) => (JSON.stringify(before) === JSON.stringify(found) ? before : found));
    }
    const soon = setTimeout(follow);
    const timer = setInterval(follow, FOLLOW_EVERY);
    addEventListener("scroll", follow, true);
    return () => {
      clearTimeout(soon);
      clearInterval(timer);
      removeEventListener("scroll", follow, true);
    };
  }, [look, touch.join()]);

  return (
    <div class="pointers" aria-hidden="true">
      {rings.map(({ name, touch, ...box }) => (
        <div
          key={name}
          class={classes("pointer", touch && "to-touch")}
          data-points-at={name}
          style={Object.fromEntries(Object.entries(box).map(([side, pixels]) => [side, `${pixels}px`]))}
        />
      ))}
    </div>
  );
}
