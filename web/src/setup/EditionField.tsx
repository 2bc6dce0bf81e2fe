import { useLayoutEffect, useState } from "preact/hooks";
import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import { checkDraft, savedDraft } from "../editor/draft";
import { Problem } from "../shell/Page";
import { FileButton, FileMistakes, openFile, type Refused } from "./EditionFile";
import { EditionName } from "./EditionName";

interface EditionFieldProps {
  game: string;
  about: Api["About"] | undefined;
  custom: boolean;
  /** Whether to take up the editor's draft at once. */
  fromDraft?: boolean;
  /** An edition file's text, or an empty one for the built-in edition. What it throws is shown. */
  onChange(text: string): Promise<unknown>;
  /** Told while an edition is being checked, when a game would still start with the one before. */
  onChecking?(checking: boolean): void;
}

export function EditionField({ game, about, custom, fromDraft, onChange, onChecking }: EditionFieldProps) {
  const { run, busy, problem } = useTask();
  const [refused, setRefused] = useState<Refused | null>(null);
  const draft = savedDraft(game);
  const use = (file: string, read: () => Promise<{ text: string; mistakes: Refused["mistakes"] }>) =>
    run(async () => {
      setRefused(null);
      const { text, mistakes } = await read();
      if (mistakes.length) setRefused({ file, mistakes });
      else await onChange(text);
    });
  const takeDraft = () => draft && use("Your draft", () => checkDraft(game, draft.values));
  // Before the page is painted, so that there is no moment at which it can be started too soon.
  useLayoutEffect(() => void (fromDraft && takeDraft()), []);
  useLayoutEffect(() => onChecking?.(busy), [busy]);
  return (
    <div class="stack edition">
      <div aria-live="polite">{about && <EditionName about={about} />}</div>
      <div class="buttons">
        {custom && (
          <button type="button" class="button" onClick={() => use("", async () => ({ text: "", mistakes: [] }))}>
            Use the built-in
          </button>
        )}
        {draft && !custom && (
          <button type="button" class="button" onClick={takeDraft}>
            Use my draft
          </button>
        )}
        <a class="button" href={`/edit/${game}`}>
          {draft ? "Edit my draft" : "Enter your own box"}
        </a>
        <FileButton label="Upload an edition file" onFile={(file) => use(file.name, () => openFile(game, file))}>
          {busy ? "Checking…" : "Upload a file"}
        </FileButton>
      </div>
      <Problem text={problem} />
      {refused && <FileMistakes {...refused} />}
    </div>
  );
}
