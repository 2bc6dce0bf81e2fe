import type { Options } from "@kit";
import { AlertsPart } from "../alerts/AlertsDialog";
import { useStandingAlerts } from "../alerts/subscriptions";
import { useCatalogue } from "../api/catalogue";
import type { Api } from "../api/client";
import { useFetched, useTask } from "../api/fetched";
import { coverOf } from "../games";
import { forgetChosenLevel, useChosenLevel } from "../levels/choice";
import { LevelField } from "../levels/LevelField";
import { botsAt } from "../levels/levels";
import { ConnectionBanner } from "../live/Banners";
import { Exits } from "../live/Exits";
import { KeyBanners } from "../live/KeyBanners";
import type { Sitting } from "../live/sitting";
import { EditionField } from "../setup/EditionField";
import { EditionName } from "../setup/EditionName";
import { describeSettings, GameHeading, myName, NameField, PlayerCount, SettingsForm } from "../setup/forms";
import { OptionsForm } from "../setup/OptionsForm";
import { suggestedLevel } from "../setup/start";
import { Banner } from "../shell/Banner";
import { enter, type Holding } from "../shell/holdings";
import { Loading, Page, Problem } from "../shell/Page";
import { LobbySeat, takeSeat } from "./LobbySeat";
import { MovedBanner } from "./MovedBanner";
import { NetworkHelp, ShareLink } from "./ShareLink";

/** Where people gather from one link, take seats and wait for the host to start. */
export function Lobby({ sitting, seatedBefore }: { sitting: Sitting; seatedBefore?: Holding }) {
  const { table, holding, asHost, links } = sitting;
  const { value: catalogue, error } = useCatalogue();
  const task = useTask();
  const naming = useTask(); // Its own, so that leaving the field does not disable the button being pressed.
  const about = useFetched(() => sitting.link.call<Api["About"]>("GET", "/about"), [table.setup]).value;
  const [chosenLevel, chooseLevel] = useChosenLevel(table.game, catalogue?.levels ?? []);
  useStandingAlerts(sitting);
  const game = catalogue?.games.find((entry) => entry.id === table.game);
  if (!catalogue || !game) return <Loading problem={error?.message} />;

  const change = (body: Api["LobbyChange"]) => task.run(() => asHost?.("PATCH", "/lobby", body));
  const setOptions = (options: Options) => change({ options });
  const setPlayers = (players: number) => change({ players });
  const rename = () => myName() && sitting.link.call("POST", "/lobby/name", { name: myName() });
  const open = table.seats.filter((seat) => seat.open).length;
  const level = chosenLevel ?? suggestedLevel(catalogue, game.id, table.seat ?? 0, table.seats.length);
  const bots = botsAt(
    catalogue,
    game.id,
    level,
    table.seats.map((seat) => seat.holder !== null),
  );
  const hasOpponents = table.seats.some((seat, at) => seat.open && bots[at] === level.bot);
  const mayJoin = table.seat === null && table.role !== "watcher";

  async function start() {
    await asHost?.("POST", "/lobby/start", { level: open > 0 ? level.bot : null });
    forgetChosenLevel(table.game);
  }

  function takeAnySeat(event: Event) {
    event.preventDefault();
    if (!task.busy) void task.run(() => takeSeat(sitting));
  }

  return (
    <Page title="Lobby" game={table.game} class="split">
      <GameHeading id={table.game} game={game} eyebrow="Lobby">
        {holding.invite && asHost && (
          <div class="stack invite">
            <h2 class="eyebrow">Invite your friends</h2>
            <ShareLink id={table.id} token={holding.invite} label="The invite link" withCode />
            <NetworkHelp />
          </div>
        )}
      </GameHeading>
      <div class="sheet">
        <ConnectionBanner links={links} />
        <KeyBanners sitting={sitting} />
        <MovedBanner table={table} />
        {seatedBefore && (
          <Banner kind="seated" text="This device already has a seat here.">
            <button type="button" class="button small primary" onClick={() => enter(seatedBefore, {})}>
              Go to my seat
            </button>
          </Banner>
        )}
        {mayJoin && (
          <form onSubmit={takeAnySeat}>
            <NameField />
          </form>
        )}
        {table.seat !== null && <NameField onDone={() => naming.run(rename)} />}
        <Problem text={naming.problem} />
        <div class="sheet-head">
          <h2>{mayJoin && open ? "Pick a seat" : "Seats"}</h2>
          {asHost && (
            <PlayerCount
              game={game}
              players={table.seats.length}
              anyCount={table.edition !== game.edition}
              onChange={setPlayers}
            />
          )}
        </div>
        <ul class="seat-rows">
          {table.seats.map((_, seat) => (
            <LobbySeat
              key={seat}
              sitting={sitting}
              seat={seat}
              game={game}
              components={about?.components ?? null}
              catalogue={catalogue}
              task={task}
            />
          ))}
        </ul>
        {asHost && hasOpponents && <LevelField levels={catalogue.levels} level={level} onChange={chooseLevel} />}
        <Problem text={task.problem} />
        {asHost ? (
          <div class="start">
            <button type="button" class="button primary" onClick={() => task.run(start)}>
              Start the game
            </button>
            <p class="dim">
              {open > 0 && `Bots will take the ${open === 1 ? "open seat" : `${open} open seats`}. `}
              {table.seat === null && "You have no seat, so you would watch."}
            </p>
          </div>
        ) : (
          <p class="dim" role="status">
            {mayJoin && !open
              ? "Every seat is taken. Stay, and you will watch the game."
              : table.mine?.is_host
                ? "Start the game on the device that made it, or host from this one."
                : "The host will start the game."}
          </p>
        )}
        {holding.invite && !asHost && table.seat !== null && open > 0 && (
          <>
            <h2>Invite another friend</h2>
            <ShareLink id={table.id} token={holding.invite} label="The invite link" />
          </>
        )}
        <h2>Options</h2>
        <fieldset class="stack" disabled={!asHost} aria-label="Options">
          <OptionsForm
            game={game}
            options={table.options}
            hidden={coverOf(game.id)?.seatOptions}
            onChange={setOptions}
          />
          {asHost && <SettingsForm settings={table.settings} onChange={(settings) => change({ settings })} />}
        </fieldset>
        {asHost ? (
          <EditionField
            game={game.id}
            about={about}
            custom={table.edition !== game.edition}
            onChange={(edition) => asHost("PATCH", "/lobby", { edition })}
          />
        ) : (
          <div class="dim">
            {describeSettings(table.settings)} {about && <EditionName about={about} />}
          </div>
        )}
        <AlertsPart sitting={sitting} />
        <Exits sitting={sitting} />
      </div>
    </Page>
  );
}
