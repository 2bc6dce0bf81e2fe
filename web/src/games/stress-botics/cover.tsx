import type { GameCover } from "@kit";
import { CoverArt } from "./art/CoverArt";
import { SEAT_NAMES } from "./art/figures";
import "./styles/cover.css";

export default {
  id: "stress-botics",
  theme: "sb-theme",
  facts: "2 to 4 players · every robot for itself",
  Art: CoverArt,
  quickStarts: [
    { label: "Play two rivals", seat: 0, players: 3 },
    { label: "Play one rival", seat: 0, players: 2 },
  ],
  seatRole: (seat) => SEAT_NAMES[seat] ?? "Betabot",
} satisfies GameCover;
