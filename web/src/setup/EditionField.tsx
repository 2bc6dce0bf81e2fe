import { classes } from "@kit";
import { useState } from "preact/hooks";
import { useTask } from "../api/fetched";

export interface EditionFile {
  name: string;
  text: string;
}

/** Well over the server's own limit, which it states itself. This only stops a wrong file from freezing the page. */
const MOST_BYTES = 2_000_000;

/** Text as editors save it: UTF-8, UTF-16 with or without its mark, or the old Windows encoding. */
function decode(bytes: Uint8Array): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] && bytes[1] === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1]))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

async function read(file: File): Promise<EditionFile> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is far too large to be an edition file.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return { name: file.name, text };
}

/** One line of the server's refusal, as in "The edition, line 4: hal.cards.lfie: there is no such key." */
const MISTAKE = /^\s*The edition(?:, line (\d+))?: (?:([^\s:]+): )?(.*)$/;
const COUNT = /^The edition has (\d+) mistakes:$/;

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function Mistakes({ file, problem }: { file: string | null; problem: string }) {
  const lines = problem.split("\n");
  const count = COUNT.exec(lines[0] ?? "")?.[1];
  return (
    <div ref={bringIntoView} class="problem edition-mistakes" role="alert">
      {file && (
        <strong>
          <bdi>{file}</bdi> was not used{count && `: it has ${count} mistakes`}.
        </strong>
      )}
      <ul>
        {lines.slice(count ? 1 : 0).map((text) => {
          const [, line, key, cause = text] = MISTAKE.exec(text) ?? [];
          return (
            <li key={text}>
              {line && <span class="dim">Line {line}</span>}{" "}
              <span>
                {key && <code>{key}:</code>} {cause}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface EditionFieldProps {
  game: string;
  name: string;
  custom: boolean;
  /** Null goes back to the built-in edition. What it throws is shown. */
  onChange(file: EditionFile | null): void | Promise<void>;
}

export function EditionField({ game, name, custom, onChange }: EditionFieldProps) {
  const { run, busy, problem } = useTask();
  const [tried, setTried] = useState<string | null>(null);
  async function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    setTried(file?.name ?? null);
    if (file) await run(async () => onChange(await read(file)));
    input.value = ""; // So that the same file can be chosen again once it is mended.
  }
  function goBack() {
    setTried(null);
    void run(() => onChange(null));
  }
  return (
    <div class="stack">
      <div class={classes("field edition", custom && "custom")}>
        <span>
          Edition: <bdi data-edition>{name}</bdi>
          <small class="dim" role="status">
            {custom ? (
              "Checked, and ready to play. The table will show its name."
            ) : (
              <>
                Own the box? Play with its cards and numbers, from an edition file. This command writes one to edit:{" "}
                <code>odyssey edition export {game}</code>
              </>
            )}
          </small>
        </span>
        {custom && (
          <button type="button" class="button small" onClick={goBack}>
            Use the built-in
          </button>
        )}
        <label class="button small upload">
          {busy ? "Checking…" : "Upload"}
          <input
            type="file"
            class="visually-hidden"
            aria-label="Upload an edition file"
            accept=".toml,.txt"
            onChange={(event) => choose(event.currentTarget)}
          />
        </label>
      </div>
      {problem && <Mistakes file={tried} problem={problem} />}
    </div>
  );
}
