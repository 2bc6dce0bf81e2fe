/** The controls for one plain value, and for adding a key. */

import { useId, useState } from "preact/hooks";
import { useEditing } from "../editing";
import { type Shape, titled } from "../shape";
import { keyOf, type Path, type Value, valueAt } from "../values";

interface ControlProps {
  path: Path;
  shape: Shape;
  label: string;
  /** Whether leaving it empty takes the key out. */
  optional?: boolean;
  wrong: boolean;
}

export function Control({ path, shape, label, optional, wrong }: ControlProps) {
  const { book, values, names } = useEditing();
  const suggestions = useId();
  const { type, minimum = -Infinity, maximum = Infinity, maxLength = 0, pattern } = shape.schema;
  const value = valueAt(values, path) ?? shape.schema.default ?? "";
  const shared = { "aria-label": label, "aria-invalid": wrong, "data-key": keyOf(path) };
  const typed = (text: Value) => book.put(path, text === "" && optional ? undefined : text, true);

  const choices = shape.choices(names);
  if (choices) {
    const all = choices.some(([choice]) => choice === value) ? choices : [[value, String(value)] as const, ...choices];
    return (
      <select
        {...shared}
        value={String(value)}
        onChange={(event) => book.put(path, all[event.currentTarget.selectedIndex]?.[0])}
      >
        {all.map(([choice, words]) => (
          <option key={String(choice)} value={String(choice)}>
            {titled(words)}
          </option>
        ))}
      </select>
    );
  }
  if (type === "boolean")
    return (
      <input {...shared} type="checkbox" checked={value === true} onChange={() => book.put(path, value !== true)} />
    );
  if (type === "integer") {
    const number = typeof value === "number" ? value : 0;
    const stepper = (by: number, sign: string, word: string) => (
      <button
        type="button"
        aria-label={`${label}: ${word}`}
        disabled={by < 0 ? number <= minimum : number >= maximum}
        onClick={() => typed(Math.max(minimum, Math.min(maximum, number + by)))}
      >
        {sign}
      </button>
    );
    return (
      <span class="stepper">
        {stepper(-1, "−", "less")}
        <input
          {...shared}
          inputMode={minimum < 0 ? "text" : "numeric"}
          value={String(value)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={({ currentTarget: { value: text } }) =>
            typed(/^-?[1-9]\d{0,8}$|^0$/.test(text) ? Number(text) : text)
          }
        />
        {stepper(1, "+", "more")}
      </span>
    );
  }
  const text = { ...shared, value: String(value), maxLength: maxLength || undefined };
  if (maxLength > 80) return <textarea {...text} rows={3} onInput={(event) => typed(event.currentTarget.value)} />;
  return (
    <>
      <input
        {...text}
        list={pattern && suggestions}
        autocapitalize={pattern ? "off" : "sentences"}
        onInput={(event) => typed(event.currentTarget.value)}
      />
      {pattern && (
        <datalist id={suggestions}>
          {Object.keys(names.space ?? {}).map((id) => (
            <option key={id} value={id} />
          ))}
        </datalist>
      )}
    </>
  );
}

interface AdderProps {
  path: Path;
  label: string;
  /** Each with its words. Without them, a name is typed. */
  choices?: [string, string][];
  onAdd(chosen: string): void;
}

export function Adder({ path, label, choices, onAdd }: AdderProps) {
  const [name, setName] = useState("");
  if (choices)
    return choices.length ? (
      <select
        class="adder"
        aria-label={label}
        data-add={keyOf(path)}
        value=""
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.value;
          currentTarget.value = "";
          onAdd(chosen);
        }}
      >
        <option value="" hidden>
          + {label}
        </option>
        {choices.map(([key, words]) => (
          <option key={key} value={key}>
            {words}
          </option>
        ))}
      </select>
    ) : null;
  function add(event: Event) {
    event.preventDefault();
    onAdd(name.trim());
    setName("");
  }
  return (
    <form class="add-named" onSubmit={add}>
      <input
        aria-label={label}
        placeholder={label}
        data-add={keyOf(path)}
        maxLength={40}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={!name.trim()}>
        Add
      </button>
    </form>
  );
}
