import { Dialog, Zoomable } from "@kit";
import { useMemo, useState } from "preact/hooks";
import { CardRow } from "../cards/Card";
import { Glimpse } from "../cards/Glimpse";
import { Spread } from "../cards/Spread";
import { memberAt, useHal } from "../table";
import { Corridor } from "./Corridor";
import { Door, Walls } from "./Door";
import { Eye } from "./Eye";
import { FRAME, polar, Ring, STANDEE_RADIUS } from "./geometry";
import { Hull } from "./Hull";
import { Bubble, Headline, useSpeech } from "./notices";
import { type OpenPile, Piles } from "./Piles";
import { Pod, Room } from "./Spaces";
import { Standee, standingOf } from "./Standees";
import { eyeScale, shortcutsOf } from "./shortcuts";

export function Ship() {
  const { view, components, seat } = useHal();
  const ring = useMemo(() => new Ring(components.loop), [components.loop]);
  const shortcuts = useMemo(() => shortcutsOf(ring, components.links), [ring, components.links]);
  const hull = useMemo(() => <Hull />, []);
  const [pile, openPile] = useState<OpenPile | null>(null);
  const speech = useSpeech();
  const said = speech.at(-1);
  const speaker = memberAt(view, said?.seat);
  const standing = speaker && standingOf(view, ring, speaker);
  const own = memberAt(view, seat);
  const [x, y] = own ? polar(standingOf(view, ring, own).angle, STANDEE_RADIUS) : [0, 0];
  return (
    <section class="hal-ship" aria-label="The ship">
      <div class="hal-frame" style={{ "--aspect": FRAME.width / FRAME.height }}>
        <Zoomable name="the ship" drawing={FRAME} focus={{ x, y }}>
          {hull}
          {shortcuts.toReversed().map((shortcut) => (
            <Corridor key={shortcut.between.join()} shortcut={shortcut} />
          ))}
          {ring.loop.map((space) => (
            <Room key={space} space={space} ring={ring} />
          ))}
          <Walls ring={ring} />
          <Pod />
          <Eye ring={ring} scale={eyeScale(shortcuts)} heard={speaker ? said : undefined} />
          {Object.keys(components.doors).map((door) => (
            <Door key={door} door={door} ring={ring} shortcut={shortcuts.find((one) => one.door === door)} />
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
          <Piles onOpen={openPile} />
        </Zoomable>
        {said && (
          <Bubble
            key={String(said.seat)}
            speech={speech}
            at={standing ? polar(standing.angle, standing.radius) : [0, 0]}
            figures={view.crew.map((member) => standingOf(view, ring, member)).map((at) => polar(at.angle, at.radius))}
          />
        )}
      </div>
      <Headline />
      <Glimpse />
      <Spread />
      {pile && (
        <Dialog title={pile.title} onClose={() => openPile(null)}>
          <CardRow cards={pile.cards} />
        </Dialog>
      )}
    </section>
  );
}
