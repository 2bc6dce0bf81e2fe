import { useReducedMotion } from "@kit";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type HalEvent, type Shifted, type Side, seatOf, useHal } from "../table";
import { Back, Face } from "./Card";

/** A card's journey between two `data-anchor` places. One that is `displayed` pauses over the eye to be read. */
interface Trip {
  from: string;
  to: string;
  side: Side;
  card?: string;
  displayed?: boolean;
}

interface Flight extends Trip {
  key: string;
  delay: number;
}

const QUICK = 520;
const SLOW = 1250;
const STAGGER = 150;
/** After a long absence, or a jump in a replay, nothing flies. */
const MOST_EVENTS = 14;

/** Each pile's anchor. A hand's depends on whose it is. */
const PILES: Record<Shifted["to"], string | null> = {
  hand: null,
  "crew-deck": "crew-deck",
  "in-crew-deck": "crew-deck",
  "under-crew-deck": "crew-deck",
  "crew-discard": "crew-discard",
  trash: "trash",
  "hal-shown": "hal-shown",
  "hal-hidden": "seat-0",
  "hal-deck": "hal-deck",
  "under-hal-deck": "hal-deck",
  "hal-discard": "hal-discard",
};

function tripsOf(event: HalEvent, viewer: number | null): Trip[] {
  const handOf = (seat: number | null) => (seat === viewer && seat !== 0 ? "hand" : `seat-${seat}`);
  const seat = seatOf(event);
  const hand = handOf(seat);
  const side: Side = seat === 0 ? "hal" : "crew";
  const source = "from" in event && event.from === "shown" ? "hal-shown" : hand;
  const played = (card: string, to: string): Trip => ({ from: source, to, side, card, displayed: seat !== viewer });
  const unlessSpared = (trip: Trip) => ("without_card" in event && event.without_card ? [] : [trip]);
  switch (event.type) {
    case "draw":
      return Array.from({ length: event.count }, () => ({ from: `${side}-deck`, to: hand, side }));
    case "play": {
      const { card, system, door } = event;
      return [played(card, system ? `system-${system}` : door ? `door-${door}` : "hal-discard")];
    }
    case "scan":
      return [played(event.card, "crew-discard")];
    case "target": {
      const { hit, target, card } = event;
      return hit ? [{ from: handOf(target), to: "crew-discard", side: "crew", card, displayed: true }] : [];
    }
    case "discard":
      return [{ from: source, to: `${side}-discard`, side, card: event.card }];
    case "give":
      return [{ from: hand, to: handOf(event.to), side, card: event.card }];
    case "spend":
      return [played(event.card, `system-${event.system}`)];
    case "open":
      return unlessSpared(played("open", `door-${event.door}`));
    case "cancel": {
      const cancelled: Trip = { from: "hal-shown", to: "hal-discard", side: "hal", card: event.card };
      return [...unlessSpared(played("cancel", "crew-discard")), cancelled];
    }
    case "recover":
      return unlessSpared(played("recover", "crew-discard"));
    case "take":
      return [{ from: "crew-discard", to: hand, side, card: event.card }];
    case "disconnect":
      return event.cards.map((card) => ({ from: hand, to: "eye", side, card }));
    case "shift": {
      const [from, to] = [PILES[event.from] ?? hand, PILES[event.to] ?? hand];
      const deck = [event.from, event.to].some((pile) => pile.includes("hal")) ? "hal" : "crew";
      return Array.from({ length: event.count }, (_, place) => ({ from, to, side: deck, card: event.cards?.[place] }));
    }
    case "guess":
      return event.hit ? [{ from: "seat-0", to: "hal-discard", side: "hal", card: event.card, displayed: true }] : [];
    case "stop":
      return [{ from: "hal-shown", to: "hal-discard", side: "hal", card: event.card, displayed: true }];
    default:
      return [];
  }
}

function centreOf(anchor: string): string | null {
  const box = document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();
  return box ? `${box.left + box.width / 2}px ${box.top + box.height / 2}px` : null;
}

function Flyer({ flight, onLanded }: { flight: Flight; onLanded(): void }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [from, middle, to] = [flight.from, "eye", flight.to].map(centreOf);
    if (!from || !middle || !to || !element.current) return onLanded();
    const easing = "cubic-bezier(0.4, 0, 0.2, 1)";
    const between = flight.displayed
      ? [0.25, 0.72].map((offset) => ({ offset, translate: middle, scale: 1.35, opacity: 1, easing }))
      : [
          { offset: 0.15, opacity: 1 },
          { offset: 0.85, opacity: 1 },
        ];
    const animation = element.current.animate(
      [{ translate: from, scale: 0.6, opacity: 0, easing }, ...between, { translate: to, scale: 0.4, opacity: 0 }],
      { duration: flight.displayed ? SLOW : QUICK, delay: flight.delay },
    );
    animation.onfinish = onLanded;
    return () => animation.cancel();
  }, [flight]);
  return (
    <span ref={element} class="hal-flyer">
      {flight.card ? <Face card={flight.card} /> : <Back side={flight.side} />}
    </span>
  );
}

/** Cards in the air, for the events that have just arrived. */
export function Flights() {
  const { fresh, seat, result, hold } = useHal();
  const still = useReducedMotion();
  const [flights, setFlights] = useState<Flight[]>([]);

  useLayoutEffect(() => {
    if (still || fresh.length > MOST_EVENTS) return;
    const leaving = fresh
      .flatMap((event) => tripsOf(event, seat).map((trip, place) => ({ ...trip, key: `${event.n}/${place}` })))
      .map((trip, place) => ({ ...trip, delay: place * STAGGER }));
    const isNew = (flight: Flight) => !leaving.some(({ key }) => key === flight.key);
    if (leaving.length) setFlights((flying) => [...flying.filter(isNew), ...leaving]);
  }, [fresh]);

  // The last card lands before the ending covers the table.
  const isEnding = result !== null && flights.length > 0;
  useLayoutEffect(() => (isEnding ? hold() : undefined), [isEnding]);

  return (
    <div class="hal-flights" aria-hidden="true">
      {flights.map((flight) => (
        <Flyer
          key={flight.key}
          flight={flight}
          onLanded={() => setFlights((flying) => flying.filter((other) => other !== flight))}
        />
      ))}
    </div>
  );
}
