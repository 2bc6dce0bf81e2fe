import type { GameCover } from "@kit";

const SEATS = ["Blue", "Green", "Orange", "Pink"];

export default {
  id: "stress-botics",
  theme: "sb-theme",
  facts: "2 to 4 players · every bot for itself",
  Art: () => null,
  quickStarts: [
    { label: "Play two bots", seat: 0, players: 3 },
    { label: "Play one bot", seat: 0, players: 2 },
  ],
  seatRole: (seat) => SEATS[seat] ?? "Betabot",
} satisfies GameCover;
