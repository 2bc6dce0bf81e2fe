import { type GameCover, HouseMark, type Options, type SeatSetupProps } from "@kit";
import { Portrait } from "./art/Astronaut";
import { CoverArt } from "./art/CoverArt";
import { EyePortrait } from "./art/Lens";
import type { Components } from "./table";
import "./styles/cover.css";

const CHARACTERS = ["bowman", "poole", "hunter", "whitehead", "kaminsky"];

const capital = (id: string) => id.charAt(0).toUpperCase() + id.slice(1);

/** The crew's characters from seat 1: those chosen so far, then the first that are free. */
function crewOf(options: Options, players: number, cast = CHARACTERS): string[] {
  const chosen = Array.isArray(options.characters) ? (options.characters as string[]) : [];
  return [...new Set(["bowman", ...chosen, ...cast])].slice(0, players - 1);
}

function SeatSetup({ seat, players, options, setOptions, components }: SeatSetupProps) {
  const characters = (components as Components | null)?.characters;
  const cast = characters ? Object.keys(characters) : CHARACTERS;
  const crew = crewOf(options, players, cast);
  const current = crew[seat - 1];
  if (current === undefined) {
    return (
      <span class="hal-seat-setup">
        <EyePortrait /> <span>The ship's computer, alone against the crew.</span>
      </span>
    );
  }
  // Taking a character that another seat has swaps the two.
  const choose = (wanted: string) => {
    const swaps = { [current]: wanted, [wanted]: current };
    setOptions({ ...options, characters: crew.map((character) => swaps[character] ?? character) });
  };
  const about = characters?.[current];
  return (
    <span class="hal-seat-setup">
      <Portrait character={current} />
      {seat > 1 && (
        <select
          aria-label={`Character in seat ${seat}`}
          value={current}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {cast
            .filter((id) => id !== "bowman")
            .map((id) => (
              <option key={id} value={id}>
                {characters?.[id]?.name ?? capital(id)}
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
  seatRole: (seat, players, options) => capital(crewOf(options, players)[seat - 1] ?? "HAL"),
  SeatSetup,
  seatOptions: ["characters"],
  fitOptions: (options, players) =>
    options.characters ? { ...options, characters: crewOf(options, players) } : options,
} satisfies GameCover;
