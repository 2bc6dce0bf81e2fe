import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useFetched } from "../api/fetched";
import { loadPart } from "../api/upgrade";
import { useStore } from "../kit/store";
import { TablePage } from "../live/TablePage";
import { GamesPage } from "../my-games/GamesPage";
import { FrontPage } from "../pages/FrontPage";
import { RulesPage } from "../pages/RulesPage";
import { SetupPage } from "../setup/SetupPage";
import { FrontPageLink, Loading, Message } from "./Page";
import { route } from "./router";
import { loadTeach, type TeachProps } from "./teach";

const loadEditor = () => loadPart(async () => (await import("../editor")).default);

/** A page whose code is fetched only when it is opened. */
function Later({ load, ...props }: TeachProps & { load(): Promise<ComponentType<TeachProps>> }) {
  const { value: Loaded, error } = useFetched(load, []);
  return Loaded ? <Loaded {...props} /> : <Loading problem={error?.message} />;
}

export function App() {
  const { path, hash } = useStore(route);
  const [fault] = useErrorBoundary(reportError);
  const parts = path.split("/").filter(Boolean);
  const [page, id] = parts;

  if (fault)
    return (
      <Message title="This page has gone wrong">
        <p class="dim">Every move is kept on the server, so reloading loses nothing.</p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Message>
    );
  if (page === undefined) return <FrontPage />;
  if (page === "games") return <GamesPage hash={hash} />;
  if (page === "t" && id) return <TablePage key={id} id={id} hash={hash} />;
  if (page === "new" && id) return <SetupPage key={id} game={id} fromDraft={hash === "draft"} />;
  if (page === "edit" && id) return <Later key={id} load={loadEditor} parts={parts} hash={hash} />;
  if (page === "rules" && id) return <RulesPage key={id} game={id} at={hash} />;
  if ((page === "learn" || page === "replay") && loadTeach) return <Later load={loadTeach} parts={parts} hash={hash} />;
  return (
    <Message title="There is no such page">
      <FrontPageLink />
    </Message>
  );
}
