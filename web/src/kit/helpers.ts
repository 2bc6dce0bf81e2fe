import { useLayoutEffect, useState } from "preact/hooks";
import type { GameEvent, Rule, Rulebook, Seat } from "./types";

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** Whether the page has its phone layout. */
export const useNarrow = () => useMedia("(max-width: 759px)");

export const useReducedMotion = () => useMedia("(prefers-reduced-motion: reduce)");

/** The seat's role, after its person's name if they gave one. */
export function seatLabel(seat: Seat | undefined): string {
  if (!seat) return "Someone";
  return seat.name && seat.name !== seat.role ? `${seat.name} (${seat.role})` : seat.role;
}

/** Who said a line. A bot that stands in does not speak as the person. */
export function speakerOf(event: GameEvent, seats: Seat[]): string {
  const seat = seats[event.seat as number];
  return event.stand_in ? `A bot, for ${seatLabel(seat)}` : seatLabel(seat);
}

/** An event as one sentence, with a bot's part in it marked. */
export function eventInWords(event: GameEvent, seats: Seat[]): string {
  if (event.type === "talk") return `${speakerOf(event, seats)}: “${event.text}”`;
  return event.stand_in && event.text ? `${event.text} (By a bot standing in.)` : (event.text ?? "");
}

export function listed(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export function findRule(rulebook: Rulebook, number: string): Rule | undefined {
  return rulebook.find((rule) => rule.number === number);
}
