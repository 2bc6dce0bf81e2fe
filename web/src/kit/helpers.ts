import { useEffect, useState } from "preact/hooks";
import type { Rule, Rulebook, Seat } from "./types";

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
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

export function listed(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export function findRule(rulebook: Rulebook, number: string): Rule | undefined {
  return rulebook.find((rule) => rule.number === number);
}
