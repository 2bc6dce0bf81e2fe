/** The phases in which nobody chooses arrive all at once. This plays them out, a sentence at a time. */

import { type GameEvent, useReducedMotion } from "@kit";
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoticsTable, View } from "./table";

const STEP_TIME = 1100;
/** However much happens, it is over in about this long. */
const LONGEST = 9000;
const SHORTEST_STEP = 450;

export interface Step {
  event: GameEvent;
  phase: string;
}

/** The steps of the latest run of automatic phases among these events. */
export function automaticSteps(events: GameEvent[], phaseBefore: string): Step[] {
  let steps: Step[] = [];
  let phase = phaseBefore;
  for (const event of events) {
    if (event.type === "phase") phase = event.phase as string;
    if (event.type === "round") phase = "events";
    if (event.type === "phase" && phase === "actions") steps = [];
    const isAutomatic =
      phase === "events" || phase === "cylindroids" || (phase === "status" && event.type !== "discard");
    if (isAutomatic && event.text && !["phase", "talk", "table", "undo", "score"].includes(event.type))
      steps.push({ event, phase });
  }
  return steps;
}

/** The parts of the view that each kind of event changes. */
const CHANGES: Record<string, (keyof View)[]> = {
  round: ["round", "event"],
  order: ["order"],
  "core-turns": ["core"],
  pressure: ["pressure", "vaults"],
  produced: ["vaults"],
  flip: ["vaults"],
  hatch: ["hatch"],
  spawn: ["cylindroids", "boxes", "elite", "belt_spaces"],
  explode: ["cylindroids"],
  "arms-itself": ["cylindroids"],
  spread: ["cylindroids"],
  "elite-moves": ["elite"],
};

/** The view, with each part as it was before until a step that changes it has been told. */
export function viewAt(steps: Step[], told: number, before: View, after: View): View {
  const changed = (some: Step[]) => some.flatMap(({ event }) => CHANGES[event.type] ?? []);
  const done = changed(steps.slice(0, told + 1));
  const toCome = steps.slice(told + 1);
  const view = { ...after, ships: { ...after.ships }, phase: steps[told]?.phase ?? after.phase };
  for (const part of changed(toCome)) if (!done.includes(part)) Object.assign(view, { [part]: before[part] });
  for (const { event } of toCome) {
    const ship = event.type === "ship" && before.ships[event.ship as string];
    if (ship) view.ships[event.ship as string] = ship;
  }
  return view;
}

export interface Playback {
  step: Step | undefined;
  told: number;
  count: number;
  view: View;
  skip(): void;
}

export function usePlayback({ fresh, events, view, busy, hold }: BoticsTable): Playback {
  const still = useReducedMotion();
  const last = useRef(view);
  const run = useRef({ steps: [] as Step[], before: view });
  const [progress, setProgress] = useState({ run: run.current, told: 0 });
  const toldOf = (one: typeof run.current) => (progress.run === one ? progress.told : 0);
  // Worked out while drawing, so that the outcome never flashes up before its first step.
  useMemo(() => {
    const steps = automaticSteps(fresh, last.current.phase);
    const newest = run.current.steps.at(-1)?.event.n ?? 0;
    const isStale = view.phase === "actions" || fresh.length === 0 || newest > (events.at(-1)?.n ?? 0);
    // A discard in the status check splits one run in two, and the second half waits for the first.
    const goesOn = last.current.phase === "status" && toldOf(run.current) < run.current.steps.length;
    if (goesOn && !isStale) run.current.steps.push(...steps);
    else if (steps.length || isStale) run.current = { steps, before: last.current };
  }, [fresh]);
  last.current = view;

  const { steps, before } = run.current;
  const told = toldOf(run.current);
  const step = steps[told];
  const skip = () => setProgress({ run: run.current, told: steps.length });

  useEffect(() => {
    if (!step) return;
    const telling = run.current;
    const time = Math.max(SHORTEST_STEP, Math.min(STEP_TIME, LONGEST / steps.length));
    const timer = setTimeout(() => setProgress({ run: telling, told: told + 1 }), time);
    return () => clearTimeout(timer);
  }, [step]);
  const holding = step !== undefined && !still;
  // Before the page is painted, or the ending would flash up ahead of the steps that lead to it.
  useLayoutEffect(() => (holding ? hold() : undefined), [holding, hold]);
  // Whoever makes a move has seen enough.
  useEffect(() => void (busy && step && skip()), [busy]);

  const shown = useMemo(() => (holding ? viewAt(steps, told, before, view) : view), [holding, step, view]);
  return { step, told, count: steps.length, view: shown, skip };
}

const SUBJECTS: Record<string, string> = { round: "event", pressure: "pressure", "core-turns": "core", hatch: "hatch" };

export const SpotlightContext = createContext<GameEvent | undefined>(undefined);

/** Whether the step being told is about this place, ship or gauge. */
export function useSpotlight(id: string): boolean {
  const event = useContext(SpotlightContext);
  return event !== undefined && [SUBJECTS[event.type], event.place, event.source, event.ship].includes(id);
}
