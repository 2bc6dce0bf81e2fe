import { classes, Touch } from "@kit";
import { lookOf, Monolith, Portrait } from "../art/Astronaut";
import { glyphOf, Icon } from "../art/Glyph";
import { usePerson } from "../people";
import { type CrewView, logicNumber, useHal } from "../table";

function Member({ member }: { member: CrewView }) {
  const { view, seat, seats, events, components, result } = useHal();
  const player = seats[member.seat];
  const who = member.seat === seat ? "you" : player?.bot ? `${player.bot} bot` : player?.name;
  const said = events.findLast((event) => event.type === "talk" && event.seat === member.seat);
  const specialty = components.characters[member.character]?.specialty;
  const isDeciding = !result && view.step.seats.includes(member.seat);
  const isRevealed = member.hand !== null && member.seat !== seat;
  const shortName = (card: string) => logicNumber(card) || components.cards[card]?.name;
  return (
    <Touch
      class={classes("hal-member", isDeciding && "deciding")}
      data-anchor={`seat-${member.seat}`}
      {...usePerson(member)}
    >
      <Portrait {...lookOf(components.characters, member.character)} />
      <span class="hal-member-name">
        <b>{member.name}</b> {specialty && <Icon name={glyphOf(specialty)} />} <bdi>{who}</bdi>
      </span>
      <span class="hal-member-cards">
        <Icon name="card" />
        {member.hand_count}
      </span>
      <span class={classes("hal-member-says", isRevealed && "revealed")}>
        {view.silenced && <Icon name="silence" />}
        {isRevealed ? (
          member.hand?.map(shortName).join(" · ") || "No cards"
        ) : said ? (
          <q>{said.text}</q>
        ) : (
          components.spaces[member.at]?.name
        )}
      </span>
      {view.monolith === member.seat && !result && (
        <svg class="hal-member-monolith" viewBox="-11 -21 24 42" aria-hidden="true">
          <Monolith />
        </svg>
      )}
    </Touch>
  );
}

/** The crew in turn order, each with the last thing that they said, or their hand where it is revealed. */
export function Crew() {
  const { view } = useHal();
  return (
    <section class="hal-crew" aria-label="The crew">
      <h2 class="eyebrow">The crew</h2>
      <div class="hal-members">
        {view.crew.map((member) => (
          <Member key={member.seat} member={member} />
        ))}
      </div>
    </section>
  );
}
