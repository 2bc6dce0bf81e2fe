/** Choosing an edition file. The server reads its bytes, however it was saved. */

import type { ComponentChildren } from "preact";
import type { Api } from "../api/client";
import { askEditor } from "../editor/draft";

export const openFile = (game: string, file: File) => askEditor<Api["OpenedFile"]>(game, "open", file);

export interface Refused {
  file: string;
  mistakes: Api["EditionMistake"][];
}

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

export function FileMistakes({ file, mistakes }: Refused) {
  return (
    <div ref={bringIntoView} class="problem edition-mistakes" role="alert">
      <strong>
        <bdi>{file}</bdi> was not used{mistakes.length > 1 && `: it has ${mistakes.length} mistakes`}.
      </strong>
      <ul>
        {mistakes.map(({ line, key, cause }) => (
          <li key={key + cause}>
            {line && <span class="dim">Line {line}</span>}{" "}
            <span>
              {key && <code>{key}:</code>} {cause}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface FileButtonProps {
  label: string;
  onFile(file: File): Promise<void>;
  children: ComponentChildren;
}

/** It names no type of file, because iOS greys out every file whose extension it does not know. */
export function FileButton({ label, onFile, children }: FileButtonProps) {
  async function choose(input: HTMLInputElement) {
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = ""; // So that the same file can be chosen again once it is mended.
  }
  return (
    <label class="button upload">
      {children}
      <input type="file" class="visually-hidden" aria-label={label} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
