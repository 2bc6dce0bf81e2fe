import { HouseMark } from "@kit";
import { lookOf, Portrait } from "../art/Astronaut";
import { type CrewView, type UsesLeft, useHal } from "../table";

const PERIODS: Record<string, string> = { turn: "this turn", round: "this round", game: "this game" };

const usesLeft = ({ left, period }: UsesLeft) => `${left || "none"} left ${PERIODS[period]}`;

function CharacterCard({ member }: { member: CrewView }) {
  const { characters } = useHal().components;
  const character = characters[member.character];
  if (!character) return null;
  return (
    <li class="hal-character" data-character={member.character}>
      <Portrait {...lookOf(characters, member.character)} />
      <div>
        <p>
          <b>{member.name}.</b> {character.specialty_text}
        </p>
        {character.abilities.map((text, place) => {
          const limits = member.uses_left?.filter(({ ability }) => ability === place) ?? [];
          return (
            <p key={place} class={limits.some(({ left }) => left === 0) ? "spent" : undefined}>
              {text} {limits.length > 0 && <span class="hal-uses">{limits.map(usesLeft).join(", ")}</span>}
            </p>
          );
        })}
      </div>
    </li>
  );
}

/** What the characters' cards say, and how often each limited ability can still be used. */
export function Abilities({ title, crew }: { title: string; crew: CrewView[] }) {
  const { characters } = useHal().components;
  return (
    <section class="hal-abilities" aria-label={title}>
      <h2 class="eyebrow">
        {title} {crew.some(({ character }) => characters[character]?.house) && <HouseMark />}
      </h2>
      <ul>
        {crew.map((member) => (
          <CharacterCard key={member.seat} member={member} />
        ))}
      </ul>
    </section>
  );
}
