import { classes, Touch } from "@kit";
import { Figure, SEAT_COLOURS, Vessel } from "../art/figures";
import { Glyph, Icon } from "../art/Glyph";
import { Standing } from "../planet/Pieces";
import { useSpotlight } from "../playback";
import { useSheets } from "../sheets";
import { counted, firstLegal, folded, type ObjectiveLineFace, range, tipOf, useBotics } from "../table";

const WIDTH = 280;

/** What a ship takes: the goods, how many at most, and the points for each. */
export function Wanted({ line }: { line: ObjectiveLineFace }) {
  return (
    <span class="sb-wanted">
      {folded(line.takes).map((goods) => (
        <Icon key={goods} name={goods} />
      ))}
      <span class="sb-points">
        {line.points}
        <Icon name="points" />
      </span>
      <span class="sb-each">each</span>
      <span class="sb-up-to">up to {line.up_to}</span>
    </span>
  );
}

function Track({ id }: { id: string }) {
  const { view, components, aids } = useBotics();
  const [state, ship] = [view.ships[id], components.ships[id]];
  if (!state || !ship) return null;
  const stops = Object.values(ship.letters).map(({ step }) => step);
  // A letter needs more room than a dot, however long the track is.
  const letterRoom = 38;
  const dotRoom = (WIDTH - 28 - 3 * letterRoom) / Math.max(1, ship.length - 3);
  const xOf = (step: number) => {
    const letters = stops.filter((stop) => stop < step).length + (stops.includes(step) ? 0.5 : 0);
    return 14 + (step - letters) * dotRoom + letters * letterRoom;
  };
  const windows = aids?.ships.find((plan) => plan.ship === id)?.letters;
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: each thing in it has its own name
    <svg class="sb-track" viewBox={`0 0 ${WIDTH} 42`}>
      <path class="sb-orbit" d={`M${xOf(0)} 14H${xOf(ship.length)}m0-7v14`} />
      <path class="sb-orbit flown" d={`M${xOf(0)} 14H${xOf(state.step)}`} />
      {range(ship.length).map((step) => (
        <circle key={step} class={classes("sb-dot", step < state.step && "flown")} cx={xOf(step)} cy="14" r="2.6" />
      ))}
      {Object.entries(ship.letters).map(([letter, { step, limit, text }]) => {
        const marker = state.markers[letter] ?? null;
        const taken = marker === null ? "" : `${view.bots[marker]?.name} has delivered here. `;
        const about = `${taken}${text} ${taken ? "" : (windows?.find((window) => window.letter === letter)?.text ?? "")}`;
        const title = `${ship.name} over sector ${letter}`;
        return (
          <Touch
            key={letter}
            as="g"
            class={classes("sb-stop", step < state.step && "passed", step === state.step && "now", taken && "taken")}
            transform={`translate(${xOf(step)} 14)`}
            label={`${title}, at step ${step}. ${about}`}
            tip={{ title, text: about, rule: "10.6" }}
            data-anchor={`ship-${id}-${letter}`}
          >
            {step === state.step && <rect class="sb-berth" x="-35" y="-13" width="48" height="26" rx="13" />}
            <circle r="11" style={marker === null ? undefined : { fill: SEAT_COLOURS[marker] }} />
            <text class="sb-stop-letter" y="5">
              {letter}
            </text>
            <text class="sb-limit" x={marker === null ? -5 : 0} y="25">
              {marker === null ? `≤${limit}` : view.bots[marker]?.name}
            </text>
            {marker === null && <Glyph name="stress" x={14} y={20} size={11} />}
          </Touch>
        );
      })}
      <g class="sb-inert">
        <Standing at={{ x: xOf(state.step) - (state.letter ? 19 : 0), y: 14 }} scale={0.78}>
          <Vessel ship={id} />
        </Standing>
      </g>
    </svg>
  );
}

function Ship({ id }: { id: string }) {
  const table = useBotics();
  const { open } = useSheets();
  const inSpotlight = useSpotlight(id);
  const [state, ship] = [table.view.ships[id], table.components.ships[id]];
  const objective = table.components.objectives[state?.objective ?? ""];
  if (!state || !ship || !objective) return null;
  const action = firstLegal(table, `deliver ${id}`);
  const worth = table.aids?.ships.find((plan) => plan.ship === id)?.cargo.points;
  const isOpen = !state.gone && state.demands > 0;
  const status = state.gone ? "gone" : state.demands ? counted(state.demands, "demand") : "full";
  return (
    <li
      class={classes("sb-ship", !isOpen && "closed", isOpen && state.letter && "overhead", inSpotlight && "spotlit")}
      data-anchor={`ship-${id}`}
    >
      <Touch
        class="sb-ship-head"
        label={`At step ${state.step} of ${ship.length}`}
        action={action}
        onTouch={action ? undefined : () => open("planner")}
        tip={{
          ...tipOf(ship),
          text: `${ship.text} Each delivery meets one demand. Touch it for the delivery planner.`,
        }}
      >
        <Figure>
          <Vessel ship={id} />
        </Figure>
        <strong>{ship.name}</strong>
        <span class="sb-demands">{status}</span>
        {isOpen && worth !== undefined && (
          <span class={classes("sb-worth", worth > 0 && "some")}>
            your cargo {worth}
            <Icon name="points" />
          </span>
        )}
      </Touch>
      <Track id={id} />
      <Touch class="sb-wants" label={`${objective.name}. ${objective.text}`} tip={{ ...tipOf(objective), house: true }}>
        {objective.lines.map((line) => (
          <Wanted key={line.text} line={line} />
        ))}
      </Touch>
    </li>
  );
}

export function Ships() {
  const { view } = useBotics();
  const { open } = useSheets();
  return (
    <section class="sb-ships" aria-label="The ships" data-anchor="ships">
      <h2>
        Ships
        <button type="button" class="sb-small-button" data-anchor="planner" onClick={() => open("planner")}>
          Delivery planner
        </button>
      </h2>
      <ul>
        {Object.keys(view.ships).map((id) => (
          <Ship key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}
