/** A form for any value of an edition, built from its schema. */

import { classes } from "@kit";
import { useEditing } from "../editing";
import { type Shape, spaced, titled } from "../shape";
import { freeId, isTable, keyOf, type Path, type Table, type Value, valueAt } from "../values";
import { Adder, Control } from "./controls";
import { Mistakes, Remove, Source, useMistakesAt, Was } from "./notes";

interface FieldProps {
  path: Path;
  /** Undefined for a key that the schema does not know. */
  shape: Shape | undefined;
  label: string;
  optional?: boolean;
  removable?: boolean;
  /** An entry of a list, whose heading says all that there is to say. */
  entry?: boolean;
}

const helpOf = (shape: Shape | undefined) => shape?.schema.description?.replaceAll("`", "");

export function Field({ path, shape, label, optional, removable, entry }: FieldProps) {
  const value = valueAt(useEditing().values, path);
  const wrong = useMistakesAt(path).length > 0;
  const remove = (removable || !shape) && <Remove path={path} label={label} />;
  const heading = (
    <span class="about">
      <span>
        {label} <Source path={path} /> <Was path={path} label={label} />
      </span>
      {!entry && helpOf(shape) && <small class="dim">{helpOf(shape)}</small>}
    </span>
  );
  if (shape && !shape.isPlain)
    return (
      <fieldset class={classes("group", entry && "entry", wrong && "wrong")} aria-label={label}>
        <div class="group-head">
          {heading}
          {remove}
        </div>
        <Contents path={path} shape={shape} label={label} />
      </fieldset>
    );
  return (
    <div class={classes("value", entry && "entry", wrong && "wrong")}>
      <div class="field">
        {!entry && heading}
        {shape && typeof value !== "object" ? (
          <Control path={path} shape={shape} label={label} optional={optional && !removable} wrong={wrong} />
        ) : (
          <code>{JSON.stringify(value)}</code>
        )}
        {remove || (typeof value === "object" && <Remove path={path} label={label} />)}
      </div>
      <Mistakes path={path} />
    </div>
  );
}

type ContentsProps = { path: Path; shape: Shape; label: string };

/** What is inside a table or a list. */
export function Contents(props: ContentsProps) {
  return props.shape.schema.type === "array" ? <Entries {...props} /> : <Keys {...props} />;
}

function Keys({ path, shape, label }: ContentsProps) {
  const { book, values, names } = useEditing();
  const found = valueAt(values, path);
  const table: Table = isTable(found) ? found : {};
  const { properties, required = [], minProperties = 0, maxProperties = Infinity } = shape.schema;
  const known = shape.keys(names);
  const labels = new Map(known);
  const count = Object.keys(table).length;
  // A plain value with a default is always on the form. Anything else that is optional waits to be added.
  const isStanding = (key: string) => {
    const { isPlain, schema } = shape.inside(key) ?? {};
    return required.includes(key) || (!!isPlain && !schema?.deprecated && (schema?.default ?? null) !== null);
  };
  const isShown = (key: string) => Object.hasOwn(table, key) || isStanding(key);
  const shown = [...new Set([...Object.keys(properties ?? {}).filter(isShown), ...Object.keys(table)])];
  const others = known?.filter(([key]) => !isShown(key) && !shape.inside(key)?.schema.deprecated);
  const add = (chosen: string) => {
    const key = known ? chosen : freeId(chosen, table);
    book.put([...path, key], shape.inside(key)?.starter(names));
  };
  return (
    <div class="contents">
      {shown.map((key) => (
        <Field
          key={key}
          path={[...path, key]}
          shape={shape.inside(key, table[key])}
          label={labels.get(key) ?? titled(spaced(key))}
          optional={!required.includes(key)}
          removable={!isStanding(key) && count > minProperties}
        />
      ))}
      <Mistakes path={path} />
      {count < maxProperties && (
        <Adder path={path} label={others ? `Add to ${label.toLowerCase()}` : "A new id"} choices={others} onAdd={add} />
      )}
    </div>
  );
}

function Entries({ path, shape, label }: ContentsProps) {
  const { book, values, names } = useEditing();
  const found = valueAt(values, path) ?? [];
  // Some lists of one may be typed without their brackets.
  const list = Array.isArray(found) ? found : [found];
  const { minItems = 0, maxItems = Infinity } = shape.schema;
  const next = shape.inside(list.length);
  const starts = next?.schema["x-starts"];
  const add = (value: Value | undefined) => value !== undefined && book.put(path, [...list, value]);
  const one = label.replace(/ies$/, "y").replace(/([^s])s$/, "$1");
  return (
    <div class={classes("contents", shape.inside(0)?.isPlain && "in-line")}>
      {list.map((value, place) => (
        <Field
          key={place}
          path={list === found ? [...path, place] : path}
          shape={shape.inside(place, value)}
          label={`${one} ${place + 1}`}
          removable={list.length > minItems}
          entry
        />
      ))}
      {list === found && <Mistakes path={path} />}
      {list.length < maxItems &&
        (starts ? (
          <Adder
            path={path}
            label={`Add ${/^[aeiou]/i.test(one) ? "an" : "a"} ${one.toLowerCase()}`}
            choices={Object.keys(starts).map((start) => [start, start])}
            onAdd={(start) => add(starts[start])}
          />
        ) : (
          <button
            type="button"
            class="adder"
            aria-label={`Add another to ${label.toLowerCase()}`}
            data-add={keyOf(path)}
            onClick={() => add(next?.starter(names))}
          >
            + {list.length ? "Another" : "Add one"}
          </button>
        ))}
    </div>
  );
}
