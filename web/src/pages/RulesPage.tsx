import { type Api, call } from "../api/client";
import { useFetched } from "../api/fetched";
import { Loading, Page } from "../shell/Page";
import { RulesReference } from "../table/RulesReference";

export function RulesPage({ game, at }: { game: string; at: string }) {
  const { value: about, error } = useFetched(() => call<Api["About"]>("GET", `/games/${game}`), [game]);
  if (!about) return <Loading problem={error?.message} />;
  return (
    <Page title={`Rules of ${about.title}`} game={game} class="reading">
      <p class="eyebrow">Rules reference · {about.edition}</p>
      <h1>{about.title}</h1>
      <RulesReference rulebook={about.rulebook} at={at} />
    </Page>
  );
}
