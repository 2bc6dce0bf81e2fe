import type { GameCover, Options, SeatSetupProps } from "@kit";
import { Portrait } from "./art/Astronaut";
import { CoverArt } from "./art/CoverArt";
import { EyePortrait } from "./art/Lens";
import "./styles/cover.css";

const CHARACTERS: Record<string, { name: string; specialty: string }> = {
  bowman: { name: "Bowman", specialty: "life support" },
  poole: { name: "Poole", specialty: "comms" },
  hunter: { name: "Hunter", specialty: "gravity" },
  whitehead: { name: "Whitehead", specialty: "anything" },
  kaminsky: { name: "Kaminsky", specialty: "memory" },
};

/** The crew's characters from seat 1: those chosen so far, then the first that are free. */
function crewOf(options: Options, players: number): string[] {
  const chosen = Array.isArray(options.characters) ? (options.characters as string[]) : [];
  return [...new Set([...chosen, ...Object.keys(CHARACTERS)])].slice(0, players - 1);
}

function SeatSetup({ seat, players, options, setOptions }: SeatSetupProps) {
  const crew = crewOf(options, players);
  const current = crew[seat - 1];
  if (current === undefined || seat === 1) {
    return (
      <span class="hal-seat-setup">
        {current ? <Portrait character={current} /> : <EyePortrait />}
        {current ? `Repairs ${CHARACTERS[current]?.specialty}` : "Alone against the crew"}
      </span>
    );
  }
  // Taking a character that another seat has swaps the two.
  const choose = (wanted: string) => {
    const characters = crew.map((character) =>
      character === current ? wanted : character === wanted ? current : character,
    );
    setOptions({ ...options, characters });
  };
  return (
    <span class="hal-seat-setup">
      <Portrait character={current} />
      <select
        aria-label={`Character in seat ${seat}`}
        value={current}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {Object.entries(CHARACTERS)
          .slice(1)
          .map(([id, { name, specialty }]) => (
            <option key={id} value={id}>
              {name}: repairs {specialty}
            </option>
          ))}
      </select>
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
  seatRole: (seat, players, options) => CHARACTERS[crewOf(options, players)[seat - 1] ?? ""]?.name ?? "HAL",
  SeatSetup,
  seatOptions: ["characters"],
  fitOptions: (options, players) => ({ ...options, characters: crewOf(options, players) }),
} satisfies GameCover;
