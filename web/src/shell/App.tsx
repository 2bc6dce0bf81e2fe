import { useErrorBoundary } from "preact/hooks";
import { useFetched } from "../api/fetched";
import { useStore } from "../kit/store";
import { TablePage } from "../live/TablePage";
import { FrontPage } from "../pages/FrontPage";
import { RulesPage } from "../pages/RulesPage";
import { SetupPage } from "../setup/SetupPage";
import { FrontPageLink, Loading, Message } from "./Page";
import { route } from "./router";
import { loadTeach, type TeachProps } from "./teach";

function Teach({ load, ...props }: TeachProps & { load: NonNullable<typeof loadTeach> }) {
  const { value: TeachPage, error } = useFetched(load, []);
  return TeachPage ? <TeachPage {...props} /> : <Loading problem={error?.message} />;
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
  if (page === "t" && id) return <TablePage key={id} id={id} hash={hash} />;
  if (page === "new" && id) return <SetupPage key={id} game={id} />;
  if (page === "rules" && id) return <RulesPage key={id} game={id} at={hash} />;
  if ((page === "learn" || page === "replay") && loadTeach) return <Teach load={loadTeach} parts={parts} hash={hash} />;
  return (
    <Message title="There is no such page">
      <FrontPageLink />
    </Message>
  );
}
