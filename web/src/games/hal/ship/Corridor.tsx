import { classes, Touch, useAimedAction } from "@kit";
import { type Detail, useHal } from "../table";
import { courseOf, type Shortcut } from "./shortcuts";

/** A shortcut across the loop. */
export function Corridor({ shortcut }: { shortcut: Shortcut }) {
  const { spaces } = useHal().components;
  const route = useAimedAction<Detail>()?.detail?.path ?? [];
  const [one = "", other = ""] = shortcut.between;
  const isOnRoute =
    route.includes(one) && route.includes(other) && Math.abs(route.indexOf(one) - route.indexOf(other)) === 1;
  const title = `Shortcut: ${spaces[one]?.name} to ${spaces[other]?.name}`;
  return (
    <Touch
      as="g"
      class={classes("hal-shortcut", isOnRoute && "on-route")}
      label={title}
      tip={{ title, text: "These two spaces are neighbours, one step apart.", rule: "2.2" }}
      data-shortcut={`${one} ${other}`}
    >
      {["walls", "floor", "lights"].map((part) => (
        <path key={part} class={part} d={courseOf(shortcut)} />
      ))}
    </Touch>
  );
}
