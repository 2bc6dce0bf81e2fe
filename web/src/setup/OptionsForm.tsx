/** A game's options, drawn from the JSON Schema that the server gives for them. */

import type { Options } from "@kit";
import type { Api } from "../api/client";
import { coverOf } from "../games";
import { capitalised, Field } from "./forms";

interface OptionField {
  type?: string;
  title?: string;
  description?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  "x-first-seat"?: number;
}

export function optionFields(game: Api["GameEntry"]): [string, OptionField][] {
  return Object.entries((game.options_schema.properties ?? {}) as Record<string, OptionField>);
}

export const defaultOptions = (game: Api["GameEntry"], players: number): Options => game.default_options[players] ?? {};

/** What was chosen for one player count, carried over to another. */
export function fitOptions(game: Api["GameEntry"], options: Options, players: number, components: unknown): Options {
  return coverOf(game.id)?.fitOptions?.(options, players, components) ?? options;
}

function Control({ field, value, set }: { field: OptionField; value: unknown; set(value: unknown): void }) {
  const choices = field.enum;
  if (choices)
    return (
      <select value={String(value)} onChange={(event) => set(choices[event.currentTarget.selectedIndex])}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {capitalised(String(choice).replaceAll("-", " "))}
          </option>
        ))}
      </select>
    );
  if (field.type === "boolean") return <input type="checkbox" checked={!!value} onChange={() => set(!value)} />;
  return (
    <input
      type="number"
      min={field.minimum}
      max={field.maximum}
      value={Number(value)}
      onChange={(event) => set(event.currentTarget.valueAsNumber)}
    />
  );
}

interface OptionsFormProps {
  game: Api["GameEntry"];
  options: Options;
  hidden?: string[];
  onChange(options: Options): void;
}

export function OptionsForm({ game, options, hidden = [], onChange }: OptionsFormProps) {
  return optionFields(game)
    .filter(([key, field]) => !hidden.includes(key) && (field.enum || /boolean|integer/.test(field.type ?? "")))
    .map(([key, field]) => (
      <Field key={key} title={field.title ?? key} help={field.description?.replaceAll("`", "")}>
        <Control field={field} value={options[key]} set={(value) => onChange({ ...options, [key]: value })} />
      </Field>
    ));
}
