import { type Seat, seatLabel } from "@kit";
import { useMemo } from "preact/hooks";
import { Glyph, type GlyphName } from "../Glyph";
import { Lines, type Point, Slider } from "./Chart";
import type { Playhead } from "./playhead";
import type { Viewer } from "./recordings";

interface TransportProps {
  playhead: Playhead;
  standing: Point[];
  seats: Seat[];
  viewer: Viewer;
  setViewer(viewer: Viewer): void;
}

/** The strip that steps, plays and scrubs, over a small chart of the game. */
export function Transport({ playhead, standing, seats, viewer, setViewer }: TransportProps) {
  const { at, last, playing, speed, goTo, step } = playhead;
  const lines = useMemo(() => <Lines points={standing} last={last} />, [standing, last]);
  const button = (name: GlyphName, label: string, onClick: () => void) => (
    <button type="button" class={`icon-button goes-${name}`} aria-label={label} title={label} onClick={onClick}>
      <Glyph name={name} />
    </button>
  );
  return (
    <section class="transport" aria-label="Replay controls" data-move={at}>
      <div class="transport-buttons">
        {button("first", "To the start", () => goTo(0))}
        {button("previous", "Previous move", () => step(-1))}
        {button(playing ? "pause" : "play", playing ? "Pause" : "Play", playhead.toggle)}
        {button("next", "Next move", () => step(1))}
        {button("last", "To the end", () => goTo(last))}
        <button type="button" class="icon-button" title="Change the speed" onClick={playhead.faster}>
          <span class="visually-hidden">Speed </span>
          {speed}×
        </button>
      </div>
      <div class="scrubber">
        {lines}
        <Slider label="Move" at={at} last={last} goTo={goTo} />
      </div>
      <span class="transport-count dim">
        {at} / {last}
      </span>
      <select aria-label="Whose view" value={viewer} onChange={(event) => setViewer(event.currentTarget.value)}>
        <option value="all">Everything revealed</option>
        {seats.map((seat, number) => (
          <option key={number} value={number}>
            As {seatLabel(seat)}
          </option>
        ))}
        <option value="spectator">As a spectator</option>
      </select>
    </section>
  );
}
