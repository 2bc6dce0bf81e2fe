import { classes } from "@kit";
import { useRef } from "preact/hooks";
import { useEditing } from "./editing";
import { spaced, titled } from "./shape";
import { keyOf, type Path, type Table, valueAt } from "./values";

export function nameOf(values: Table, page: Path): string {
  const name = valueAt(values, [...page, "name"]);
  return typeof name === "string" && name.trim() ? name : titled(spaced(page.at(-1) ?? ""));
}

/** A card as the table will word it. While it has a mistake, its last good words stay, dimmed. */
export function Face({ page }: { page: Path }) {
  const { values, verdict } = useEditing();
  const words = verdict?.faces[keyOf(page)];
  const lastGood = useRef(words);
  lastGood.current = words ?? lastGood.current;
  if (!lastGood.current) return null;
  return (
    <figure class={classes("face", !words && "stale")} aria-label="The card" aria-live="polite" data-face>
      <figcaption>
        <bdi>{nameOf(values, page)}</bdi>
      </figcaption>
      {lastGood.current.map((sentence, place) => (
        <p key={place}>{sentence}</p>
      ))}
    </figure>
  );
}
