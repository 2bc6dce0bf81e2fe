/** The editor's first page: the checklist's progress, every mistake, and what can be done with the draft. */

import { useState } from "preact/hooks";
import type { Api } from "../api/client";
import { useTask } from "../api/fetched";
import { Icon } from "../kit/Icon";
import { FileButton, FileMistakes, openFile, type Refused } from "../setup/EditionFile";
import { Problem } from "../shell/Page";
import { go } from "../shell/router";
import { Balance } from "./Balance";
import { nextStop, pageOf, stops } from "./checklist";
import { addressOf, useEditing } from "./editing";
import { Field } from "./fields/Field";
import { Parts } from "./Parts";
import { titled } from "./shape";
import { freeId, keyOf, same, type Table } from "./values";

function Checklist() {
  const { game, book, values, shape, sources } = useEditing();
  const all = stops(shape, values, sources);
  const done = all.filter((stop) => book.value.ticked.includes(keyOf(stop))).length;
  const next = nextStop(all, book.value.ticked);
  return (
    <section class="stack walk">
      <p>
        {next ? "Many of our values are guesses. Go through them with your box open." : "You have checked them all."}{" "}
        <span class="dim">
          {done} of {all.length} pages ticked off.
        </span>
      </p>
      <progress value={done} max={all.length} aria-label="The checklist" />
      {next && (
        <a class="button primary" href={addressOf(game, next)}>
          {done ? "Go on with the checklist" : "Start the checklist"}
        </a>
      )}
    </section>
  );
}

function AllMistakes({ mistakes }: { mistakes: Api["EditionMistake"][] }) {
  const { game, values, shape } = useEditing();
  return (
    <div class="problem edition-mistakes">
      <strong>Mend {mistakes.length === 1 ? "this" : "these"} before you play.</strong>
      <ul>
        {mistakes.map(({ key, path, cause }) => (
          <li key={key + cause}>
            <a href={addressOf(game, pageOf(shape, values, path))}>
              {key && <code>{key}:</code>} {key ? cause : titled(cause)}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Files() {
  const { game, book, values, builtIn, verdict, current } = useEditing();
  const { run, busy, problem } = useTask();
  const [refused, setRefused] = useState<Refused | null>(null);
  const [news, setNews] = useState("");
  function replace(by: Table, said: string) {
    book.replace({ values: by, ticked: [] });
    setNews(`${said} Undo brings your draft back.`);
  }
  async function open(file: File) {
    setRefused(null);
    const opened = await openFile(game, file);
    if (opened.values) replace(opened.values as Table, `${file.name} is open.`);
    else setRefused({ file: file.name, mistakes: opened.mistakes });
  }
  function save() {
    const link = document.createElement("a");
    link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(verdict?.text ?? "")}`;
    link.download = `${freeId(String(values.name ?? game), {})}.toml`;
    link.click();
  }
  function undo() {
    setNews("");
    book.undo();
  }
  return (
    <section class="stack">
      <h2>The file</h2>
      <p class="dim">
        Your draft stays in this browser. A file takes it to a friend, another device or the command line.
      </p>
      <div class="buttons even">
        <button type="button" class="button" disabled={!current} onClick={save}>
          <Icon name="download" /> Save a file
        </button>
        <FileButton label="Open an edition file" onFile={(file) => run(() => open(file))}>
          {busy ? "Opening…" : "Open a file"}
        </FileButton>
        <button type="button" class="button" disabled={!book.canUndo} onClick={undo}>
          <Icon name="undo" /> Undo
        </button>
        <button
          type="button"
          class="button danger"
          disabled={same(values, builtIn) && !book.value.ticked.length}
          onClick={() => replace(builtIn, "This is the built-in edition again.")}
        >
          Start over
        </button>
      </div>
      {news && <p role="status">{news}</p>}
      <Problem text={problem} />
      {refused && <FileMistakes {...refused} />}
      <details>
        <summary>What the file says</summary>
        <pre data-file>{verdict?.text}</pre>
      </details>
    </section>
  );
}

export function Overview({ title }: { title: string }) {
  const { game, values, shape, verdict, current } = useEditing();
  const mistakes = verdict?.mistakes ?? [];
  const ready = current && !mistakes.length;
  const strays = Object.keys(values).filter((key) => !shape.inside(key));
  return (
    <>
      <header class="part-head">
        <p class="eyebrow">{title}</p>
        <h1>Enter your own box</h1>
      </header>
      <div class="part-form sheet">
        <Checklist />
        {["name", ...strays].map((key) => (
          <Field key={key} path={[key]} shape={shape.inside(key)} label={titled(key)} />
        ))}
        {mistakes.length > 0 && <AllMistakes mistakes={mistakes} />}
        <button type="button" class="button primary" disabled={!ready} onClick={() => go(`/new/${game}#draft`)}>
          Play this edition
        </button>
        <section class="stack on-phone">
          <h2>Everything in the box</h2>
          <Parts />
        </section>
        <Balance ready={ready} />
        <Files />
      </div>
    </>
  );
}
