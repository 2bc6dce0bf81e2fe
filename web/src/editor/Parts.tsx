/** The lists from which a part of the edition, or one of its cards, is opened. */

import { classes } from "@kit";
import { sections } from "./checklist";
import { addressOf, mistakesUnder, useEditing } from "./editing";
import { nameOf } from "./Face";
import { isTable, keyOf, type Path, same, valueAt } from "./values";

interface RowProps {
  page: Path;
  title: string;
  about?: string;
  here?: boolean;
}

function Row({ page, title, about, here }: RowProps) {
  const editing = useEditing();
  const { game, book, values, builtIn } = editing;
  const mistakes = mistakesUnder(editing, page).length;
  const before = valueAt(builtIn, page);
  const state = before === undefined ? "new" : same(before, valueAt(values, page)) ? null : "changed";
  return (
    <li>
      <a href={addressOf(game, page)} class={classes("part", here && "here")} aria-current={here ? "page" : undefined}>
        <span class="about">
          <bdi>{title}</bdi>
          {about && <small class="dim">{about}</small>}
        </span>
        {mistakes > 0 ? (
          <span class="badge wrong">{mistakes === 1 ? "1 mistake" : `${mistakes} mistakes`}</span>
        ) : (
          state && <span class="badge">{state}</span>
        )}
        {book.value.ticked.includes(keyOf(page)) && (
          <span class="ticked" role="img" aria-label="ticked off">
            ✓
          </span>
        )}
      </a>
    </li>
  );
}

export function Parts({ open }: { open?: string | number }) {
  const { shape } = useEditing();
  return (
    <ul class="parts">
      {sections(shape).map((key) => (
        <Row
          key={key}
          page={[key]}
          title={shape.inside(key)?.label(key) ?? key}
          about={shape.inside(key)?.schema.description?.replaceAll("`", "")}
          here={key === open}
        />
      ))}
    </ul>
  );
}

export function Cards({ section }: { section: string | number }) {
  const { values, verdict } = useEditing();
  const cards = values[section];
  return (
    <ul class="parts">
      {Object.keys(isTable(cards) ? cards : {}).map((id) => (
        <Row
          key={id}
          page={[section, id]}
          title={nameOf(values, [section, id])}
          about={verdict?.faces[keyOf([section, id])]?.join(" ")}
        />
      ))}
    </ul>
  );
}
