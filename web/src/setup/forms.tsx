/** Parts that the set-up page, the lobby and an invitation share. */

import type { ComponentChildren } from "preact";
import { botName } from "../api/catalogue";
import type { Api } from "../api/client";
import { coverOf } from "../games";
import { useStore } from "../kit/store";
import { prefer, preferences } from "../shell/storage";

const NAME_LIMIT = 40;
const CLOCKS: [number, string][] = [
  [30, "30 seconds"],
  [60, "1 minute"],
  [180, "3 minutes"],
  [600, "10 minutes"],
  [3600, "1 hour"],
  [86400, "1 day"],
  [259200, "3 days"],
];
const PACES = ["slow", "normal", "fast"] as const;
const SWITCHES = [
  ["undo", "Undo", "Take back your last steps, but never across a draw or a reveal."],
  ["aids", "Player aids", "The game's memory aid or planner, from what your seat has seen."],
  ["hints", "Hints", "Ask for the best few moves. The table is told each time."],
] as const;

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
export const botLabel = (bot: string) => `${capitalised(botName(bot))} bot`;
export const myName = () => preferences.value.name.trim() || undefined;

export function describeSettings(settings: Api["TableSettings"]): string {
  const clock = CLOCKS.find(([seconds]) => seconds === settings.clock)?.[1] ?? `${settings.clock} seconds`;
  const switches = SWITCHES.map(([key, title]) => `${title} ${settings[key] ? "on" : "off"}.`);
  return [settings.clock ? `${clock} a turn.` : "No clock.", ...switches].join(" ");
}

interface GameHeadingProps {
  id: string;
  game: Api["GameEntry"] | undefined;
  eyebrow: string;
  /** Drawn in place of the game's picture. */
  children?: ComponentChildren;
}

export function GameHeading({ id, game, eyebrow, children }: GameHeadingProps) {
  const Art = coverOf(id)?.Art;
  return (
    <div class="game-heading">
      <p class="eyebrow">{eyebrow}</p>
      <h1>{game?.title ?? id}</h1>
      <p class="dim">
        {game?.summary}{" "}
        <a href={`/rules/${id}`} target="_blank" rel="noopener">
          Read&nbsp;the&nbsp;rules
        </a>
      </p>
      {children ||
        (Art && (
          <div class="art" aria-hidden="true">
            <Art />
          </div>
        ))}
    </div>
  );
}

export function Field({ title, help, children }: { title: string; help?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>
        {title}
        {help && <small class="dim">{help}</small>}
      </span>
      {children}
    </label>
  );
}

/** `onDone` is called when a changed name is left, or Enter is pressed in it. */
export function NameField({ onDone }: { onDone?(): void }) {
  const { name } = useStore(preferences);
  return (
    <Field title="Your name">
      <input
        autocomplete="nickname"
        placeholder="Optional"
        maxLength={NAME_LIMIT}
        value={name}
        onInput={(event) => prefer({ name: event.currentTarget.value })}
        onChange={onDone}
      />
    </Field>
  );
}

export function KeyField() {
  const { key } = useStore(preferences);
  return (
    <Field title="The server's key" help="This server asks for one to make a table. Its host has it.">
      <input
        type="password"
        autocomplete="off"
        value={key}
        onInput={(event) => prefer({ key: event.currentTarget.value })}
      />
    </Field>
  );
}

interface PlayerCountProps {
  game: Api["GameEntry"];
  players: number;
  /** Somebody's own edition may allow fewer players than the built-in one. */
  anyCount: boolean;
  onChange(players: number): void;
}

export function PlayerCount({ game, players, anyCount, onChange }: PlayerCountProps) {
  const counts = [...new Set([...(anyCount ? [2] : []), ...game.player_counts, players])].sort((a, b) => a - b);
  return (
    <fieldset class="counts" aria-label="Number of players">
      <span class="dim">Players</span>
      {counts.map((count) => (
        <button
          key={count}
          type="button"
          aria-label={`${count} players`}
          aria-pressed={count === players}
          onClick={() => onChange(count)}
        >
          {count}
        </button>
      ))}
    </fieldset>
  );
}

type Pace = NonNullable<Api["TableSettings"]["pace"]>;

export function PaceField({ pace = "normal", onChange }: { pace?: Pace; onChange(pace: Pace): void }) {
  return (
    <Field title="Bots' pace" help="At a fast table, experts also think less.">
      <select value={pace} onChange={(event) => onChange(event.currentTarget.value as Pace)}>
        {PACES.map((each) => (
          <option key={each} value={each}>
            {capitalised(each)}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface SettingsFormProps {
  settings: Api["TableSettings"];
  onChange(settings: Api["TableSettings"]): void;
}

export function SettingsForm({ settings, onChange }: SettingsFormProps) {
  return (
    <>
      {SWITCHES.map(([key, title, help]) => (
        <Field key={key} title={title} help={help}>
          <input
            type="checkbox"
            checked={settings[key]}
            onChange={() => onChange({ ...settings, [key]: !settings[key] })}
          />
        </Field>
      ))}
      <Field title="Turn clock" help="When it runs out, a bot plays the seat until its player is back.">
        <select
          value={settings.clock ?? 0}
          onChange={(event) => onChange({ ...settings, clock: Number(event.currentTarget.value) || null })}
        >
          <option value={0}>None</option>
          {CLOCKS.map(([seconds, words]) => (
            <option key={seconds} value={seconds}>
              {words}
            </option>
          ))}
        </select>
      </Field>
      <PaceField pace={settings.pace} onChange={(pace) => onChange({ ...settings, pace })} />
    </>
  );
}
