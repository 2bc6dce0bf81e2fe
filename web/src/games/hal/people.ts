import type { TouchProps } from "@kit";
import { useHolding } from "./holding";
import { type CrewView, choosing, counted, useHal } from "./table";

/** How a crew member answers a touch, as a standee or in the list of the crew. */
export function usePerson(member: CrewView): Omit<TouchProps, "children"> {
  const table = useHal();
  const { held, heldCard, toggle } = useHolding();
  const { seat, view, components } = table;
  const character = components.characters[member.character];
  const facts = `${components.spaces[member.at]?.name}, ${counted(member.hand_count, "card")}`;
  const monolith =
    view.monolith === member.seat && !table.result
      ? "Holds the monolith, which marks whose turn it is among the crew. "
      : "";
  const told = {
    label: `${member.name}${member.seat === seat ? " (you)" : ""}: ${facts}`,
    tip: {
      title: member.name,
      text: `${facts}. ${monolith}${character?.text ?? ""}`,
      rule: character?.rule,
      house: character?.house,
    },
  };
  if (table.decision?.kind === "choose") return { ...told, action: choosing(table, "seat", member.seat) };
  if (seat === null || seat === member.seat || table.result) return told;
  if (seat === 0) return view.step.kind.startsWith("pick") ? { ...told, action: `pick ${member.seat}` } : told;
  if (heldCard) return { ...told, action: `give ${member.seat} ${heldCard}` };
  return {
    ...told,
    leadsTo: [`ask ${member.seat}`],
    selected: held !== null && "seat" in held && held.seat === member.seat,
    onTouch: () => toggle({ seat: member.seat }),
  };
}
