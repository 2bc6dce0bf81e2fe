import { useTask } from "../api/fetched";
import { Problem } from "../shell/Page";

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

interface EditionFieldProps {
  game: string;
  name: string;
  custom: boolean;
  /** Null goes back to the built-in edition. What it throws is shown. */
  onChange(file: EditionFile | null): void | Promise<void>;
}

export function EditionField({ game, name, custom, onChange }: EditionFieldProps) {
  const { run, problem } = useTask();
  async function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await run(async () => onChange(await read(file)));
    input.value = ""; // So that the same file can be chosen again once it is mended.
  }
  return (
    <div class="stack">
      <div class="field">
        <span>
          Edition: <bdi data-edition>{name}</bdi>
          <small class="dim">
            Own the box? Play with its cards and numbers, from an edition file. To get one to edit, run{" "}
            <code>odyssey edition export {game}</code>.
          </small>
        </span>
        {custom && (
          <button type="button" class="button small" onClick={() => run(() => onChange(null))}>
            Use the built-in
          </button>
        )}
        <label class="button small upload">
          Upload
          <input
            type="file"
            class="visually-hidden"
            aria-label="Upload an edition file"
            accept=".toml,.txt"
            onChange={(event) => choose(event.currentTarget)}
          />
        </label>
      </div>
      <Problem text={problem} />
    </div>
  );
}
