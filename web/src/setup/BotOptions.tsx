import type { Api } from "../api/client";
import { botLabel } from "./forms";

interface BotOptionsProps {
  catalogue: Pick<Api["Catalogue"], "bots" | "levels">;
  /** Put before a bot's name, to make the option's value. */
  prefix?: string;
}

/** The levels and the other bots are two scales, so a menu keeps them apart. */
export function BotOptions({ catalogue, prefix = "" }: BotOptionsProps) {
  const levels = catalogue.levels.map((level) => level.bot);
  const groups = { "One seat at a level": levels, "Other bots": catalogue.bots.filter((bot) => !levels.includes(bot)) };
  return (
    <>
      {Object.entries(groups).map(([label, bots]) => (
        <optgroup key={label} label={label}>
          {bots.map((bot) => (
            <option key={bot} value={prefix + bot}>
              {botLabel(bot)}
            </option>
          ))}
        </optgroup>
      ))}
    </>
  );
}
