/** The page of one part of the edition, or of one card. */

import { Icon } from "../kit/Icon";
import { go } from "../shell/router";
import { nextStop, stops } from "./checklist";
import { addressOf, useEditing } from "./editing";
import { Face, nameOf } from "./Face";
import { Adder } from "./fields/controls";
import { Contents } from "./fields/Field";
import { Mistakes, Source } from "./fields/notes";
import { Cards } from "./Parts";
import type { Shape } from "./shape";
import { freeId, isTable, keyOf, type Path, type Table, valueAt } from "./values";

function useCollection(section: string | number) {
  const { game, book, values, shape } = useEditing();
  const cards = (isTable(values[section]) ? values[section] : {}) as Table;
  const { maxProperties = Infinity } = shape.inside(section)?.schema ?? {};
  const isNamed = !!shape.at([section, "", "name"]);
  return {
    isNamed,
    hasRoom: Object.keys(cards).length < maxProperties,
    add(name: string, card: Table) {
      const page = [section, freeId(name, cards)];
      book.put(page, isNamed ? { ...card, name } : card);
      go(addressOf(game, page));
    },
  };
}

function Collection({ section, shape }: { section: string | number; shape: Shape }) {
  const { book, names, values } = useEditing();
  const { isNamed, hasRoom, add } = useCollection(section);
  const label = isNamed ? "The name of a new one" : "The id of a new one";
  return (
    <>
      <Mistakes path={[section]} />
      {hasRoom && (
        <Adder path={[section]} label={label} onAdd={(name) => add(name, shape.inside("")?.starter(names) as Table)} />
      )}
      <Cards section={section} />
      {Object.keys(values[section] ?? {}).length > 1 && (
        <button type="button" class="button danger" onClick={() => book.put([section], {})}>
          Take them all out, to type in your own
        </button>
      )}
    </>
  );
}

function CardTools({ page }: { page: Path }) {
  const { game, book, values } = useEditing();
  const [section = "", id] = page;
  const { hasRoom, add } = useCollection(section);
  function remove() {
    go(addressOf(game, [section]), true);
    book.put(page);
  }
  return (
    <div class="buttons card-tools">
      <span class="dim">
        Its id is <code>{id}</code>
      </span>
      <button
        type="button"
        class="button small"
        disabled={!hasRoom}
        onClick={() => add(`${nameOf(values, page).slice(0, 24)} copy`, valueAt(values, page) as Table)}
      >
        Make a copy
      </button>
      <button type="button" class="button small danger" onClick={remove}>
        Take it out
      </button>
    </div>
  );
}

/** The way on: to the next page of the checklist, or else back to the list. */
function Onward({ page }: { page: Path }) {
  const { game, book, values, shape, sources } = useEditing();
  const all = stops(shape, values, sources);
  const place = all.findIndex((stop) => keyOf(stop) === keyOf(page));
  function tick() {
    book.tick(keyOf(page));
    go(addressOf(game, nextStop(all, book.value.ticked, page)));
  }
  return (
    <div class="onward">
      <button type="button" class="button" disabled={!book.canUndo} onClick={() => book.undo()}>
        <Icon name="undo" /> Undo
      </button>
      <span class="dim">{place >= 0 && `${place + 1} of ${all.length}`}</span>
      {place >= 0 ? (
        <button type="button" class="button primary" onClick={tick}>
          Matches my box
        </button>
      ) : (
        <a class="button primary" href={addressOf(game, page.slice(0, -1))}>
          Done
        </a>
      )}
    </div>
  );
}

export function PartPage({ page, shape }: { page: Path; shape: Shape }) {
  const editing = useEditing();
  const [section = "", id] = page;
  const part = editing.shape.inside(section)?.label(section) ?? "";
  const title = id === undefined ? part : nameOf(editing.values, page);
  return (
    <>
      <header class="part-head">
        <a class="eyebrow" href={addressOf(editing.game, page.slice(0, -1))}>
          <Icon name="back" /> {id === undefined ? "Your box" : part}
        </a>
        <h1>
          <bdi>{title}</bdi> <Source path={page} ofPage />
        </h1>
        {id === undefined && <p class="dim">{shape.schema.description?.replaceAll("`", "")}</p>}
      </header>
      <Face page={page} />
      <div class="part-form">
        {shape.isCollection ? (
          <Collection section={section} shape={shape} />
        ) : (
          <Contents path={page} shape={shape} label={id === undefined ? part : "this card"} />
        )}
        {id !== undefined && <CardTools page={page} />}
      </div>
      <Onward page={page} />
    </>
  );
}
