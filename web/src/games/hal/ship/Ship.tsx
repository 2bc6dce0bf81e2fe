import { classes, Dialog, type GameEvent } from "@kit";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Stars } from "../art/Stars";
import { CardRow } from "../cards/Card";
import { Spread } from "../cards/Spread";
import { wordsOf } from "../people";
import { memberAt, useHal } from "../table";
import { Door } from "./Door";
import { Eye } from "./Eye";
import { OUTER, type Point, polar, Ring } from "./geometry";
import { Piles } from "./Piles";
import { Pod, Room } from "./Spaces";
import { Standee, standingOf } from "./Standees";

const FRAME = { x: -366, y: -334, width: 696, height: 700 };
const SPEECH_LASTS = 3600;

/** The latest thing said, for a few seconds after it is said. */
function useSpeech(): GameEvent | null {
  const { fresh } = useHal();
  const [speech, setSpeech] = useState<GameEvent | null>(null);
  useEffect(() => {
    const said = fresh.findLast((event) => event.type === "talk");
    if (said) setSpeech(said);
  }, [fresh]);
  useEffect(() => {
    const timer = setTimeout(() => setSpeech(null), SPEECH_LASTS);
    return () => clearTimeout(timer);
  }, [speech]);
  return speech;
}

function Bubble({ speech, at: [x, y] }: { speech: GameEvent; at: Point }) {
  const across = ((x - FRAME.x) / FRAME.width) * 100;
  const style = { left: `${across}%`, top: `${((y - 42 - FRAME.y) / FRAME.height) * 100}%`, "--across": `${across}%` };
  return (
    <p class={classes("hal-bubble", speech.seat === 0 && "of-hal")} style={style} aria-hidden="true">
      <bdi>{wordsOf(speech)}</bdi>
    </p>
  );
}

export function Ship() {
  const { view, components } = useHal();
  const ring = useMemo(() => new Ring(components.loop), [components.loop]);
  const [isTrashOpen, setTrashOpen] = useState(false);
  const speech = useSpeech();
  const speaker = memberAt(view, speech?.seat);
  const standing = speaker && standingOf(view, ring, speaker);
  return (
    <div class="hal-ship">
      <div class="hal-frame" style={{ "--aspect": FRAME.width / FRAME.height }}>
        {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
        <svg viewBox={Object.values(FRAME).join(" ")} role="group" aria-label="The ship">
          <Stars reach={400} count={170} />
          <circle class="hal-hull" r={OUTER + 2} />
          <circle class="hal-ticks" r={OUTER + 9} />
          {ring.loop.map((space) => (
            <Room key={space} space={space} ring={ring} />
          ))}
          <Pod />
          <Eye ring={ring} heard={speaker ? speech : null} />
          {Object.keys(components.doors).map((door) => (
            <Door key={door} door={door} ring={ring} />
          ))}
          {standing && (
            <path
              class="hal-overheard"
              d={`M${polar(standing.angle, standing.radius - 30)}L${polar(standing.angle, 60)}`}
            />
          )}
          {view.crew.map((member) => (
            <Standee key={member.seat} member={member} ring={ring} />
          ))}
          <Piles onOpenTrash={() => setTrashOpen(true)} />
        </svg>
        {speech && (
          <Bubble key={speech.n} speech={speech} at={standing ? polar(standing.angle, standing.radius) : [0, 0]} />
        )}
      </div>
      <Spread />
      {isTrashOpen && (
        <Dialog title="The trash" onClose={() => setTrashOpen(false)}>
          <h3 class="eyebrow">The crew's</h3>
          <CardRow cards={view.crew_cards.trash} empty="Nothing yet" />
          <h3 class="eyebrow">HAL's</h3>
          <CardRow cards={view.hal.trash} empty="Nothing yet" />
        </Dialog>
      )}
    </div>
  );
}
