import { type GameCover, HouseMark, type Options, type SeatSetupProps } from "@kit";
import { lookOf, Portrait } from "./art/Astronaut";
import { CoverArt } from "./art/CoverArt";
import { EyePortrait } from "./art/Lens";
import type { CharacterFacts, Components } from "./table";
import "./styles/cover.css";

/** The edition's characters, with the one who always plays (1.2) first. None until the components have arrived. */
function castOf(components: unknown): [string, CharacterFacts][] {
  const cast = Object.entries((components as Components | null)?.characters ?? {});
  return cast.toSorted(([, one], [, other]) => Number(other.seat === 1) - Number(one.seat === 1));
}

/** The crew's characters from seat 1: those chosen so far that the edition has, then the first that are free. */
function crewOf(options: Options, players: number, components: unknown): string[] {
  const cast = castOf(components).map(([id]) => id);
  const chosen = Array.isArray(options.characters) ? options.characters.filter((id) => cast.includes(id)) : [];
  return [...new Set([...cast.slice(0, 1), ...chosen, ...cast])].slice(0, players - 1);
}

function SeatSetup({ seat, players, options, setOptions, components }: SeatSetupProps) {
  const characters = (components as Components | null)?.characters;
  const crew = crewOf(options, players, components);
  const current = crew[seat - 1];
  if (seat === 0) {
    return (
      <span class="hal-seat-setup">
        <EyePortrait /> <span>The ship's computer, alone against the crew.</span>
      </span>
    );
  }
  if (!characters || current === undefined) return <span class="hal-seat-setup" />;
  // Taking a character that another seat has swaps the two.
  const choose = (wanted: string) => {
    const swaps = { [current]: wanted, [wanted]: current };
    setOptions({ ...options, characters: crew.map((character) => swaps[character] ?? character) });
  };
  const about = characters[current];
  return (
    <span class="hal-seat-setup">
      <Portrait {...lookOf(characters, current)} />
      {seat > 1 && (
        <select
          aria-label={`Character in seat ${seat}`}
          value={current}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {castOf(components)
            .slice(1)
            .map(([id, { name }]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
      )}
      <span>
        {options.abilities === false ? about?.specialty_text : about?.text} {about?.house && <HouseMark />}
      </span>
    </span>
  );
}

export default {
  id: "2001",
  theme: "hal-theme",
  facts: "3 to 5 players · one against the rest",
  Art: CoverArt,
  quickStarts: [
    { label: "Play as crew", seat: 1 },
    { label: "Play as HAL", seat: 0 },
  ],
  seatRole(seat, players, options, components) {
    const character = crewOf(options, players, components)[seat - 1] ?? "";
    return seat === 0 ? "HAL" : ((components as Components | null)?.characters[character]?.name ?? "Crew");
  },
  SeatSetup,
  seatOptions: ["characters"],
  fitOptions: (options, players, components) =>
    options.characters ? { ...options, characters: components ? crewOf(options, players, components) : null } : options,
} satisfies GameCover;
