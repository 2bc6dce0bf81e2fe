/** What the edition's JSON Schema allows in one place, as a form needs to know it. */

import { isTable, type Path, type Table, type Value } from "./values";

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string;
  description?: string;
  default?: Value | null;
  /** An older way to say something. A form shows it only where a file has it. */
  deprecated?: boolean;
  const?: string | number;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  pattern?: string;
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  patternProperties?: Record<string, Schema>;
  propertyNames?: Schema;
  minProperties?: number;
  maxProperties?: number;
  /** Shown in place of the key. */
  "x-label"?: string;
  /** The words for each allowed value. */
  "x-says"?: Record<string, string>;
  /** The kind of thing, such as "space", whose id goes here. */
  "x-names"?: string;
  /** Ways to begin a new one, by their labels. */
  "x-starts"?: Record<string, Value>;
}

export type Names = Record<string, Record<string, string>>;

const TYPES: Record<string, string> = { number: "integer", object: "object", string: "string", boolean: "boolean" };
const typeOf = (value: Value) => (Array.isArray(value) ? "array" : TYPES[typeof value]);

export const spaced = (key: string | number) => String(key).replaceAll("-", " ");
export const titled = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export class Shape {
  readonly schema: Schema;

  /** Of several alternatives, it takes the one that fits the value. */
  constructor(
    private root: Schema,
    schema: Schema = root,
    value?: Value,
  ) {
    const choices = this.unfolded(schema).filter((choice) => choice.type !== "null");
    this.schema = choices.find((choice) => value !== undefined && choice.type === typeOf(value)) ?? choices[0] ?? {};
  }

  private unfolded({ $ref, anyOf, oneOf, ...own }: Schema): Schema[] {
    const inner = $ref ? [this.root.$defs?.[$ref.split("/").at(-1) ?? ""] ?? {}] : (anyOf ?? oneOf);
    return inner?.flatMap((choice) => this.unfolded(choice)).map((choice) => ({ ...choice, ...own })) ?? [own];
  }

  /** Undefined for a key that the schema does not know. */
  inside(key: string | number, value?: Value): Shape | undefined {
    const { type, properties, prefixItems, items, additionalProperties, patternProperties = {} } = this.schema;
    const free =
      Object.values(patternProperties)[0] ?? (isTable(additionalProperties) ? additionalProperties : undefined);
    const named = properties && Object.hasOwn(properties, key) ? properties[key] : free;
    const found = type === "array" ? (prefixItems?.[Number(key)] ?? items) : named;
    return found && new Shape(this.root, found as Schema, value);
  }

  at(path: Path): Shape | undefined {
    return path.reduce<Shape | undefined>((shape, key) => shape?.inside(key), this);
  }

  get isPlain(): boolean {
    return this.schema.type !== "object" && this.schema.type !== "array";
  }

  /** A table whose keys are ids, each of a card or a tile. */
  get isCollection(): boolean {
    return !this.schema.properties && !!this.inside("")?.schema.properties;
  }

  label(key: string | number): string {
    return titled(this.schema["x-label"] ?? spaced(key));
  }

  /** The only values allowed, each with its words, where there is such a list. */
  choices(names: Names): [string | number, string][] | undefined {
    const { enum: listed = this.schema.const === undefined ? undefined : [this.schema.const] } = this.schema;
    const kind = this.schema["x-names"];
    if (listed) return listed.map((value) => [value, this.schema["x-says"]?.[value] ?? spaced(value)]);
    // A name may hold its singular and its plural, as in "{shield|shields}".
    return kind
      ? Object.entries(names[kind] ?? {}).map(([id, name]) => [id, name.replace(/\{.*?\|(.*?)\}/g, "$1")])
      : undefined;
  }

  /** The keys that a table may have, each with its label, or undefined if they can be any ids. */
  keys(names: Names): [string, string][] | undefined {
    const { properties, propertyNames = {} } = this.schema;
    if (properties) return Object.keys(properties).map((key) => [key, this.inside(key)?.label(key) ?? key]);
    return new Shape(this.root, propertyNames).choices(names)?.map(([key, words]) => [String(key), titled(words)]);
  }

  /** The simplest value that fits, to start from. */
  starter(names: Names): Value {
    const { type, minimum = 0, maximum = 1, minItems = 0, minProperties = 0, required = [] } = this.schema;
    const start = (key: string | number) => this.inside(key)?.starter(names) ?? "";
    const [first] = this.choices(names) ?? [];
    if (first) return first[0];
    if (type === "integer") return Math.min(Math.max(minimum, 1), maximum);
    if (type === "boolean") return true;
    if (type === "array") return Array.from({ length: minItems }, (_, place) => start(place));
    if (type !== "object") return "";
    const keys = [...required, ...(this.keys(names) ?? []).slice(0, minProperties).map(([key]) => key)];
    return Object.fromEntries(keys.map((key) => [key, start(key)])) as Table;
  }
}
