/** Where a replay stands, and playing it. */

import { useListener } from "@kit";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../api/client";
import { eventsAt } from "./frames";

export const SPEEDS = [1, 2, 4];
const FRAME_TIME = 700;
const EVENT_TIME = 250;
const LONGEST_FRAME = 2500;

export function usePlayhead(replay: Api["Replay"], first: number) {
  const last = replay.frames.length - 1;
  const within = (frame: number) => Math.max(0, Math.min(last, frame));
  const [at, setAt] = useState(within(first));
  const [jumps, setJumps] = useState(0);
  const [wantsToPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wantsToPlay && at < last;

  useEffect(() => {
    if (!playing) return;
    const seen = eventsAt(replay, at).length;
    const time = seen && at ? Math.min(LONGEST_FRAME, FRAME_TIME + EVENT_TIME * seen) : EVENT_TIME;
    const timer = setTimeout(() => setAt(at + 1), time / speed);
    return () => clearTimeout(timer);
  }, [playing, at, speed]);

  function goTo(frame: number) {
    setPlaying(false);
    setAt(within(frame));
    setJumps((count) => count + 1);
  }

  function step(by: number) {
    setPlaying(false);
    setAt((frame) => within(frame + by));
  }

  function toggle() {
    if (at === last) setAt(0);
    setPlaying(!playing);
  }

  useListener("keydown", (event) => {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => goTo(0),
      End: () => goTo(last),
      " ": toggle,
    };
    const target = event.target as Element;
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (taken || target.closest(event.key === " " ? "a, button, select, dialog" : "input, select, dialog")) return;
    if (keys[event.key]) event.preventDefault();
    keys[event.key]?.();
  });

  const faster = () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
  return { at, jumps, last, playing, speed, goTo, step, toggle, faster };
}

export type Playhead = ReturnType<typeof usePlayhead>;
