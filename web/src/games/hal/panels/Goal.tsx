import { classes, Touch } from "@kit";
import { glyphOf, Icon } from "../art/Glyph";
import { tipOf, useHal } from "../table";

const TIMES = ["", "once", "twice", "three times", "four times"];

function Pips({ filled, of }: { filled: number; of: number }) {
  return (
    <span class="hal-pips">
      {Array.from({ length: of }, (_, pip) => (
        <i key={pip} class={classes(pip < filled && "filled")} />
      ))}
    </span>
  );
}

/** The viewer's aim in a sentence. */
export function Aim() {
  const { seat, components, view } = useHal();
  const times = TIMES[components.limits.disconnects_to_win] ?? "often enough";
  return seat === 0 ? (
    <>
      Put <b>{view.systems.life?.threshold} malfunctions on life support</b>, or terminate the other three systems at
      once, before the crew disconnect you.
    </>
  ) : (
    <>
      Take <b>three logic cards in a row</b>, like 4·5·6, to the <b>core</b>. Do it {times} to disconnect HAL and win.
    </>
  );
}

/** How each side wins, and how near it is. */
export function Goal() {
  const { seat, view, components } = useHal();
  return (
    <section class="hal-goal" aria-label="The goal">
      <h2 class="eyebrow">{seat === null ? "The crew's goal" : "Your goal"}</h2>
      <p>
        <Aim /> {seat !== 0 && "HAL wins if life support fills with malfunctions, or the other three systems all do."}
      </p>
      <div class="hal-systems">
        {Object.entries(view.systems).map(([system, { malfunctions, threshold, terminated }]) => {
          const about = components.systems[system];
          const standing = terminated ? "terminated" : `${malfunctions} of ${threshold}`;
          return (
            <Touch
              key={system}
              class={classes("hal-system", terminated && "terminated", malfunctions === threshold - 1 && "critical")}
              label={`${about?.name}: ${standing}`}
              tip={tipOf(about)}
            >
              <Icon name={glyphOf(system)} />
              <span>{about?.name}</span>
              <Pips filled={malfunctions} of={threshold} />
              <span class="hal-system-count">
                {malfunctions}/{threshold}
              </span>
            </Touch>
          );
        })}
      </div>
    </section>
  );
}
