import { classes, Touch, useAimedAction, Zoomable } from "@kit";
import { useMemo } from "preact/hooks";
import { Alphabot, SEAT_COLOURS, Vessel } from "../art/figures";
import { Glyph } from "../art/Glyph";
import { type Detail, movesOf, ownBot, shutLocks, tipOf, useBotics } from "../table";
import { Core } from "./Core";
import { EventCard, Gauge } from "./corners";
import { line, moved, PAD, polar, RINGS, routeLine, type Spot, sectorAngle, spotsOf } from "./geometry";
import { Pieces, Standing } from "./Pieces";
import { Space } from "./Space";
import { STRATA } from "./Strata";
import { Loose, Vault } from "./Vault";

type Spots = Record<string, Spot>;
interface Placed {
  id: string;
  at: Spot;
}

function Pathways({ spots }: { spots: Spots }) {
  const { view, components } = useBotics();
  const isLocked = ([tunnel = ""]: string[]) => Boolean(view.tunnels[tunnel]?.length);
  const draw = (pairs: string[][]) => pairs.map((pair) => line(pair.map((place) => spots[place]))).join("");
  const exits = view.core.exits.map((exit) => ["core", exit]);
  const open = [...components.pathways, ...components.locks.filter((lock) => !isLocked(lock)), ...exits];
  return (
    <g>
      <path class="sb-shaft" d={draw(open)} />
      {open.map((ends) => (
        <path key={ends.join()} class="sb-rail" d={draw([ends])} data-pathway={ends.join(" ")} />
      ))}
      <path class="sb-undug" d={draw(components.locks.filter(isLocked))} />
    </g>
  );
}

function Locks({ spots }: { spots: Spots }) {
  const { view, components } = useBotics();
  return components.locks.map(([tunnel = "", beyond = ""]) => {
    const [from, to] = [spots[tunnel], spots[beyond]];
    if (!from || !to || !view.tunnels[tunnel]?.length) return null;
    const share = (to.y > from.y ? 46 : 40) / Math.hypot(to.x - from.x, to.y - from.y);
    const text = `The way to the ${components.places[beyond]?.name.toLowerCase()} opens once the tunnel is dug out.`;
    return (
      <Touch key={tunnel} as="g" label={`A lock. ${text}`} tip={{ title: "Locked", text, rule: "8.4" }}>
        <Glyph name="lock" x={from.x + (to.x - from.x) * share} y={from.y + (to.y - from.y) * share} size={22} />
      </Touch>
    );
  });
}

/** The edition's other locks, each on the space or the pathway that it shuts. */
function Barriers({ spots }: { spots: Spots }) {
  return shutLocks(useBotics()).flatMap((lock) =>
    [...lock.places.map((place) => [place, place]), ...lock.pathways].map(([one = "", other = ""]) => {
      const [from, to] = [spots[one], spots[other]];
      if (!from || !to) return null;
      // On a space it sits on the upper edge, where no piece can be, and clear of the loose resources below.
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2 + (one === other ? -40 : 0)];
      return (
        <Touch key={lock.text + one + other} as="g" class="sb-barrier" label={lock.text} tip={tipOf(lock)}>
          <circle cx={x} cy={y} r="15" />
          <Glyph name="lock" x={x} y={y} size={21} />
        </Touch>
      );
    }),
  );
}

/** The way that the aimed move would go, and the fading tracks of the latest moves. */
function Routes({ spots }: { spots: Spots }) {
  const { view, fresh } = useBotics();
  const aimed = useAimedAction<Detail>()?.detail;
  return (
    <g class="sb-inert">
      {fresh
        .filter((event) => Array.isArray(event.path))
        .slice(-4)
        .map((event) => (
          <path
            key={event.n}
            class="sb-trail"
            stroke={SEAT_COLOURS[event.seat as number]}
            d={routeLine(event.path as string[], spots, view)}
          />
        ))}
      {aimed?.path && (
        <path class={classes("sb-route", aimed.forced && "forced")} d={routeLine(aimed.path, spots, view)} />
      )}
    </g>
  );
}

function MainVault({ id, at }: Placed) {
  const table = useBotics();
  const isHers = table.view.alphabot.vault === id;
  const isOccupied =
    table.view.bots.some(({ space }) => space === id) || table.view.cylindroids.some(({ at }) => at === id);
  const ways = movesOf(table, "move", "force").filter(
    ({ detail }) => table.components.places[detail.place ?? ""]?.row !== undefined,
  );
  const disc = (
    <>
      <circle class="sb-face" r={isHers ? 29 : 23} />
      {!isHers && (
        <text class="sb-numeral" y={isOccupied ? 15 : 7}>
          {id.slice(-1)}
        </text>
      )}
    </>
  );
  if (!isHers) {
    return (
      <Space id={id} at={at} corner={{ x: 0, y: 27 }} class="sb-main">
        {disc}
      </Space>
    );
  }
  const name = table.components.places[id]?.name;
  const toConsole = () => {
    document.dispatchEvent(new CustomEvent("show-anchor", { detail: "console" }));
    requestAnimationFrame(() => document.querySelector<SVGElement>(".sb-console .lit")?.focus());
  };
  return (
    <Touch
      as="g"
      class="sb-space sb-main hers"
      transform={moved(at)}
      label={`${name}, where Alphabot is. Go to the console`}
      lit={ways.length > 0}
      onTouch={toConsole}
      tip={{
        title: `${name}: Alphabot is here`,
        text: `The console shows this vault up close.${ways.length ? " To move here, choose one of its lit spaces." : ""}`,
        rule: "2.6",
      }}
      data-anchor={`place-${id}`}
    >
      {disc}
    </Touch>
  );
}

function Pad({ id, at }: Placed) {
  const table = useBotics();
  const place = table.components.places[id];
  const letter = table.view.letters[(place?.sector ?? 1) - 1];
  const isManual = place?.kind === "manual";
  const { manual_stress, automatic_stress } = table.components.numbers.deliveries;
  const ships = movesOf(table, "deliver");
  const title = `${isManual ? "Manual" : "Automatic"} delivery to a ship at ${letter}`;
  return (
    <Space
      id={id}
      at={at}
      corner={{ x: -Math.sign(at.x) * (PAD + 10), y: 8 }}
      says={`Letter ${letter}`}
      tip={{ ...tipOf(place), title }}
      work={ownBot(table)?.at === id && ships.length === 1 ? ships.map(({ name }) => name) : []}
      class="sb-pad"
    >
      <rect class="sb-face" x={-PAD - 5} y={2 - PAD} width={PAD * 2 + 10} height={PAD * 2 - 4} rx={isManual ? 7 : 20} />
      <text class="sb-letter" x="-15" y="3" data-anchor={isManual ? `sector-${letter}` : undefined}>
        {letter}
      </text>
      <text class="sb-toll" x="5" y="1">
        {isManual ? manual_stress : automatic_stress}
      </text>
      <Glyph name="stress" x={19} y={-4} size={16} />
      <text class="sb-caption" y="18">
        {isManual ? "manual" : "auto"}
      </text>
    </Space>
  );
}

function Tunnel({ id, at }: Placed) {
  const goods = useBotics().view.tunnels[id] ?? [];
  return (
    <>
      <Space
        id={id}
        at={at}
        corner={{ x: Math.sign(at.x) * 30, y: -16 }}
        says={goods.length ? "Locked" : "Open"}
        class="sb-tunnel"
      >
        <path class="sb-face" d="M-29 20V0C-29-28 29-28 29 0V20z" />
        <text class="sb-caption" y={goods.length ? 2 : 7}>
          tunnel
        </text>
      </Space>
      <Loose place={id} goods={goods} verb="dig" at={{ x: at.x, y: at.y + 21 }} />
    </>
  );
}

/** The ships that are over a sector now, and so can be delivered to. */
function Overhead() {
  const { view, components } = useBotics();
  const ships = Object.entries(view.ships);
  return ships.map(([id, { letter, demands }]) => {
    if (!letter) return null;
    const company = ships.filter(([, other]) => other.letter === letter).map(([other]) => other);
    const along = company.indexOf(id) - (company.length - 1) / 2;
    const angle = sectorAngle(view.letters.indexOf(letter) + 1) + 1 + along * 8.5;
    const size = company.length > 1 ? 1.1 : 1.35;
    const title = `The ${components.ships[id]?.name.toLowerCase()} is over sector ${letter}`;
    return (
      <Touch
        key={id + letter}
        as="g"
        class="sb-overhead"
        transform={`${moved(polar(angle, RINGS.surface + 24))} rotate(${angle})`}
        label={title}
        tip={{
          title,
          text: demands ? "It takes deliveries from this sector's two delivery spaces." : "It has no demand left.",
          rule: "10.2",
        }}
      >
        {demands > 0 && <path class="sb-beam" d="M-5 4h10l12 26h-34z" />}
        <g transform={`scale(${size} ${Math.cos((angle * Math.PI) / 180) < 0 ? -size : size})`}>
          <Vessel ship={id} />
        </g>
      </Touch>
    );
  });
}

const SPACES = { main: MainVault, manual: Pad, automatic: Pad, tunnel: Tunnel, extraction: Vault, production: Vault };

const DRAWING = { x: -342, y: -346, width: 684, height: 658 };

export function Planet() {
  const table = useBotics();
  const { view, components } = table;
  const spots = useMemo(() => spotsOf(components), [components]);
  const hers = spots[view.alphabot.vault];
  return (
    <section class="sb-planet" aria-label="The planet" data-anchor="planet">
      <Zoomable name="the planet" drawing={DRAWING} focus={spots[ownBot(table)?.space ?? "core"]}>
        {STRATA}
        <Pathways spots={spots} />
        <Routes spots={spots} />
        <Core />
        {Object.entries(spots).map(([id, at]) => {
          const Drawn = SPACES[components.places[id]?.kind as keyof typeof SPACES];
          return Drawn && <Drawn key={id} id={id} at={at} />;
        })}
        <Locks spots={spots} />
        <Barriers spots={spots} />
        {hers && (
          <g class="sb-inert">
            <Standing at={{ x: hers.x, y: hers.y - 2 }} scale={1.25}>
              <Alphabot angry={view.alphabot.marker === "aggressive"} />
            </Standing>
          </g>
        )}
        <Overhead />
        <Pieces spots={spots} />
        <Gauge />
        <EventCard />
      </Zoomable>
    </section>
  );
}
