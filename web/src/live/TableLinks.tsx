import type { ComponentChildren } from "preact";
import { NetworkHelp, ShareLink } from "../lobby/ShareLink";
import { BringKeysHere } from "./KeyBanners";
import { isShared, type Sitting } from "./sitting";

function Offer({ title, about, children }: { title: string; about: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>{title}</summary>
      <div class="stack">
        <p class="dim">{about}</p>
        <NetworkHelp />
        {children}
      </div>
    </details>
  );
}

/** The links to a table that this device can give out. */
export function TableLinks({ sitting }: { sitting: Sitting }) {
  const { holding, link, table } = sitting;
  const watch = holding.watch ?? holding.invite;
  if (table.seat === null && !watch && !holding.host) return null;
  const more = isShared(sitting) ? ", and can take over the other seats on this device" : "";
  const signOut = <BringKeysHere sitting={sitting} label="Sign my other devices out" />;
  return (
    <div class="menu-part">
      <h3 class="eyebrow">Links</h3>
      {table.seat !== null && (
        <Offer
          title="Move my seat to another device"
          about={`Open this there. Whoever has it can see your secrets and play for you${more}, so keep it to yourself.`}
        >
          <ShareLink id={table.id} token={link.token} label="Your seat's link" />
          {signOut}
          <p class="dim">
            <a href="/games">My games</a> saves or carries all your games at once.
          </p>
        </Offer>
      )}
      {watch && (
        <Offer title="Invite a spectator" about="Spectators see only what is public, and cannot talk.">
          <ShareLink id={table.id} token={watch} label="The spectators' link" />
        </Offer>
      )}
      {holding.host && (
        <Offer
          title="Host from another device"
          about="Whoever has this can act as you: ask for new links, delete the table, and take your seats if nobody else can object. Keep it to yourself."
        >
          <ShareLink id={table.id} token={holding.host} label="The host's link" />
          {table.role === "host" && signOut}
        </Offer>
      )}
    </div>
  );
}
