import type { Level } from "./levels";

interface LevelFieldProps {
  levels: Level[];
  /** Left out while it depends on the side. */
  level: Level | undefined;
  /** Said in place of what the level is like. */
  note?: string;
  onChange(level: Level): void;
}

export function LevelField({ levels, level, note, onChange }: LevelFieldProps) {
  return (
    <fieldset class="levels" aria-label="Level">
      <span>Level</span>
      <div class="level-choices">
        {levels.map((each) => (
          <button key={each.bot} type="button" aria-pressed={each === level} onClick={() => onChange(each)}>
            {each.name}
          </button>
        ))}
      </div>
      <small class="dim" aria-live="polite">
        {note ?? level?.about}
      </small>
    </fieldset>
  );
}
