/** The edition editor, at /edit/GAME/PART/CARD. */

import "./editor.css";
import { useEffect, useMemo } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { type Api, call } from "../api/client";
import { useFetched } from "../api/fetched";
import { useStore } from "../kit/store";
import { KeyField } from "../setup/forms";
import { Loading, Page, Problem } from "../shell/Page";
import { pageOf } from "./checklist";
import { DraftBook } from "./draft";
import { addressOf, EditingContext, useVerdict } from "./editing";
import { Overview } from "./Overview";
import { PartPage } from "./PartPage";
import { Parts } from "./Parts";
import { type Schema, Shape } from "./shape";
import { keyOf, type Table } from "./values";

interface EditorProps {
  game: Api["GameEntry"];
  form: Api["EditionForm"];
  keyNeeded: boolean;
  asked: string[];
}

function Editor({ game: { id: game, title }, form, keyNeeded, asked }: EditorProps) {
  const builtIn = form.built_in as Table;
  const book = useMemo(() => new DraftBook(game, builtIn), []);
  const shape = useMemo(() => new Shape(form.json_schema as Schema), []);
  const { values } = useStore(book);
  const { verdict, current, problem } = useVerdict(game, values);
  useEffect(() => book.follow(), []);
  const page = pageOf(shape, values, asked);
  const part = page.length ? shape.at(page) : undefined;
  const names = verdict?.names ?? {};
  return (
    <EditingContext.Provider
      value={{ game, book, values, builtIn, shape, sources: form.sources, verdict, current, names }}
    >
      <Page title={`Your box of ${title}`} game={game} class="editor">
        <nav aria-label="Parts of the edition">
          <a class="eyebrow" href={addressOf(game)}>
            Your box
          </a>
          <Parts open={page[0]} />
        </nav>
        <div class="desk" key={keyOf(page)} data-checked={current}>
          <div class="notices">
            {keyNeeded && (problem || !part) && <KeyField />}
            <Problem text={problem && `${problem} Your draft is safe, and you can go on typing.`} />
            <Problem
              text={book.isKept ? null : "This browser will not store your draft. Save a file before you leave."}
            />
          </div>
          {part ? <PartPage page={page} shape={part} /> : <Overview title={title} />}
        </div>
      </Page>
    </EditingContext.Provider>
  );
}

export default function EditorPage({ parts: [, id = "", ...asked] }: { parts: string[] }) {
  const { value: catalogue, error: away } = useCatalogue();
  const { value: form, error } = useFetched(() => call<Api["EditionForm"]>("GET", `/games/${id}/editor`), [id]);
  const game = catalogue?.games.find((entry) => entry.id === id);
  if (!catalogue || !game || !form) return <Loading problem={(error ?? away)?.message} />;
  return <Editor game={game} form={form} keyNeeded={catalogue.key_needed} asked={asked} />;
}
