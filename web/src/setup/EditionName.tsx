import { Dialog } from "@kit";
import { useState } from "preact/hooks";
import type { Api } from "../api/client";
import { useFetched } from "../api/fetched";
import type { Sitting } from "../live/sitting";
import { RulesReference } from "../table/RulesReference";

/** Which edition is in play. One that is not the built-in one says so, and shows its differences and its own rules. */
export function EditionName({ about }: { about: Pick<Api["About"], "edition" | "changes" | "rulebook"> }) {
  const [shown, setShown] = useState<"changes" | "rules" | null>(null);
  const { edition, changes, rulebook } = about;
  const close = () => setShown(null);
  return (
    <>
      Edition: <bdi data-edition>{edition}</bdi>.{" "}
      {changes.length > 0 && (
        <>
          It has{" "}
          <button type="button" class="link" onClick={() => setShown("changes")}>
            {changes.length === 1 ? "1 difference" : `${changes.length} differences`}
          </button>{" "}
          from the built-in one, and{" "}
          <button type="button" class="link" onClick={() => setShown("rules")}>
            its own rules page
          </button>
          .
        </>
      )}
      {shown === "changes" && (
        <Dialog title="What differs" onClose={close}>
          <dl class="edition-changes">
            {changes.map(({ key, before, after }) => (
              <div key={key}>
                <dt>{key}</dt>
                <dd>
                  <bdi>{after}</bdi> <span class="dim">in place of {before}</span>
                </dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
      {shown === "rules" && (
        <Dialog title={`Rules: ${edition}`} side onClose={close}>
          <RulesReference rulebook={rulebook} />
        </Dialog>
      )}
    </>
  );
}

export function TableEdition({ sitting: { link, table } }: { sitting: Sitting }) {
  const about = useFetched(() => link.call<Api["About"]>("GET", "/about"), [table.setup]).value;
  return (
    <div>
      <EditionName about={about ?? { edition: table.edition, changes: [], rulebook: [] }} />
    </div>
  );
}
