import type { Api } from "../api/client";
import { listed } from "../kit/helpers";
import { Banner } from "../shell/Banner";
import { Countdown } from "./Clock";
import { ownSeats, type Sitting, seatName } from "./sitting";
import { useRequest } from "./tools";

/** What this viewer should know before answering, or whom the request still waits for. */
function advice(table: Api["Table"], proposal: Api["Proposal"], isAboutMe: boolean): string {
  const subject = seatName(table, proposal.seat);
  if (!proposal.may_agree) {
    const awaited = proposal.waiting.map((seat) => seatName(table, seat));
    return `Waiting for ${listed([...new Set(awaited)]) || subject}.`;
  }
  if (isAboutMe) return proposal.kind === "reissue" ? "That is your seat: refuse, unless you asked for this." : "";
  return proposal.kind === "reissue" ? `Agree only if ${subject} has told you that the link is lost.` : "";
}

/** A request that waits for agreement. */
export function ProposalBanner({ sitting, proposal }: { sitting: Sitting; proposal: Api["Proposal"] }) {
  const { link, table } = sitting;
  const request = useRequest();
  const own = ownSeats(table);
  const asHost = proposal.by === null && !proposal.may_refuse ? sitting.asHost : null;
  const isMine = proposal.by === null ? !!asHost || table.role === "host" : own.includes(proposal.by);
  const isAboutMe = ["replace", "reissue"].includes(proposal.kind) && own.includes(proposal.seat ?? -1);
  const answer = (words: string, agree: boolean, primary: boolean) => (
    <button
      type="button"
      class={`button small${primary ? " primary" : ""}`}
      onClick={() => request((asHost ?? link.call)("POST", `/proposals/${proposal.id}`, { agree }))}
    >
      {words}
    </button>
  );
  return (
    <Banner kind="proposal" text={`${proposal.text} ${advice(table, proposal, isAboutMe)}`.trim()}>
      {proposal.expires !== null && (
        <span class="dim">
          With no answer, it starts in <Countdown deadline={proposal.expires} />
        </span>
      )}
      <span class="buttons">
        {proposal.may_agree && answer("Agree", true, !isAboutMe && proposal.kind !== "reissue")}
        {(proposal.may_refuse || asHost) && answer(isMine ? "Withdraw" : "Refuse", false, isAboutMe)}
      </span>
    </Banner>
  );
}
