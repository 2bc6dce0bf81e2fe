import { useState } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { type Api, call } from "../api/client";
import { useFetched, useTask } from "../api/fetched";
import { coverOf } from "../games";
import { useChosenLevel } from "../levels/choice";
import { LevelField } from "../levels/LevelField";
import { botsAt } from "../levels/levels";
import { NetworkHelp } from "../lobby/ShareLink";
import { FrontPageLink, Loading, Message, Page, Problem } from "../shell/Page";
import { BotOptions } from "./BotOptions";
import { EditionField } from "./EditionField";
import { GameHeading, KeyField, NameField, PlayerCount, SettingsForm } from "./forms";
import { defaultOptions, fitOptions, OptionsForm } from "./OptionsForm";
import { checkEdition, DEFAULT_SETTINGS, openLobby, startGame, suggestedLevel } from "./start";

export function SetupPage({ game: id, fromDraft }: { game: string; fromDraft: boolean }) {
  const { value: catalogue, error } = useCatalogue();
  const game = catalogue?.games.find((entry) => entry.id === id);
  if (!catalogue) return <Loading problem={error?.message} />;
  if (game) return <Setup catalogue={catalogue} game={game} fromDraft={fromDraft} />;
  return (
    <Message title="This server has no such game">
      <FrontPageLink />
    </Message>
  );
}

/** The same as "me" to the server. It differs here so that choosing "Me" can move you, where this adds a seat. */
const BESIDE_ME = "here";
/** Whichever bot the level gives the seat. */
const BY_LEVEL = "level";

const isPerson = (who: string) => who !== BY_LEVEL && !who.startsWith("bot:");

interface SetupProps {
  catalogue: Api["Catalogue"];
  game: Api["GameEntry"];
  fromDraft: boolean;
}

function Setup({ catalogue, game, fromDraft }: SetupProps) {
  const cover = coverOf(game.id);
  const [seats, setSeats] = useState<string[]>(() =>
    Array.from({ length: game.default_players }, (_, seat) =>
      seat === (cover?.quickStarts[0]?.seat ?? 0) ? "me" : BY_LEVEL,
    ),
  );
  const [options, setOptions] = useState(defaultOptions(game, game.default_players));
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [edition, setEdition] = useState<{ text: string; about: Api["About"] } | null>(null);
  const [checking, setChecking] = useState(false);
  const { run, busy, problem } = useTask();
  const builtIn = useFetched(() => call<Api["About"]>("GET", `/games/${game.id}`), []).value;
  const about = edition?.about ?? builtIn;
  const players = seats.length;
  const [chosenLevel, chooseLevel] = useChosenLevel(game.id, catalogue.levels);
  const level = chosenLevel ?? suggestedLevel(catalogue, game.id, Math.max(0, seats.indexOf("me")), players);
  const bots = botsAt(catalogue, game.id, level, seats.map(isPerson));
  const setup = {
    game: game.id,
    options: fitOptions(game, options, players, about?.components),
    settings,
    edition: edition?.text,
  };

  function setPlayers(count: number) {
    const kept = Array.from({ length: count }, (_, seat) => seats[seat] ?? BY_LEVEL);
    setSeats(seats.indexOf("me") >= count ? kept.with(count - 1, "me") : kept);
    setOptions(fitOptions(game, options, count, about?.components));
  }

  function seatPlayer(seat: number, who: string) {
    const displaced = seats[seat] ?? BY_LEVEL;
    setSeats(seats.map((other) => (who === "me" && other === "me" ? displaced : other)).with(seat, who));
  }

  async function chooseEdition(text: string) {
    const tried = text ? await checkEdition(game.id, { edition: text, players }) : null;
    const usual = tried?.options ?? defaultOptions(game, players);
    setEdition(tried && { text, about: tried });
    // What was chosen for each seat, such as its character, may not be in this edition.
    setOptions({ ...options, ...Object.fromEntries((cover?.seatOptions ?? []).map((key) => [key, usual[key]])) });
  }

  const kindOf = (who: string, seat: number) => ({ [BESIDE_ME]: "me", [BY_LEVEL]: `bot:${bots[seat]}` })[who] ?? who;
  const start = () => startGame({ ...setup, seats: seats.map(kindOf) });

  return (
    <Page title={`Set up ${game.title}`} game={game.id} class="split">
      <GameHeading id={game.id} game={game} eyebrow="A new game" />
      <div class="sheet">
        <div class="sheet-head">
          <h2>Seats</h2>
          <PlayerCount game={game} players={players} anyCount={edition !== null} onChange={setPlayers} />
        </div>
        <ul class="seat-rows">
          {seats.map((who, seat) => {
            const role =
              cover?.seatRole(seat, players, options, about?.components) ??
              game.seat_names[players]?.[seat] ??
              `Seat ${seat}`;
            return (
              <li key={seat} class="seat-row" data-seat={seat}>
                <div class="player">
                  <span class={`presence ${!isPerson(who) ? "bot" : who === "friend" ? "open" : "here"}`} />
                  <strong>{role}</strong>
                </div>
                <div class="seat-controls">
                  <select
                    aria-label={`Who plays ${role}`}
                    value={who}
                    onChange={(event) => seatPlayer(seat, event.currentTarget.value)}
                  >
                    <option value="me">Me</option>
                    <option value="friend">A friend, by link</option>
                    <option value={BESIDE_ME}>Also on this device</option>
                    <option value={BY_LEVEL}>
                      {bots[seat] === level.bot ? `Opponent: ${level.name}` : "Teammate bot"}
                    </option>
                    <BotOptions catalogue={catalogue} prefix="bot:" />
                  </select>
                </div>
                <div class="seat-setup">
                  {cover?.SeatSetup && (
                    <cover.SeatSetup
                      components={about?.components ?? null}
                      seat={seat}
                      players={players}
                      options={options}
                      setOptions={setOptions}
                    />
                  )}
                </div>
              </li>
            );
          })}
        </ul>
        {seats.some((who, seat) => who === BY_LEVEL && bots[seat] === level.bot) && (
          <LevelField levels={catalogue.levels} level={level} onChange={chooseLevel} />
        )}
        {seats.includes("friend") && <NetworkHelp />}
        <NameField />
        {catalogue.key_needed && <KeyField />}
        <EditionField
          game={game.id}
          about={about}
          custom={edition !== null}
          fromDraft={fromDraft}
          onChange={chooseEdition}
          onChecking={setChecking}
        />
        <Problem text={problem} />
        <div class="start">
          <button type="button" class="button primary" disabled={busy || checking} onClick={() => run(start)}>
            Start the game
          </button>
          <button
            type="button"
            class="button"
            disabled={busy || checking}
            onClick={() => run(() => openLobby({ ...setup, players }))}
          >
            Open a lobby instead
          </button>
        </div>
        <h2>Options</h2>
        <div class="stack">
          <OptionsForm game={game} options={options} hidden={cover?.seatOptions} onChange={setOptions} />
          <SettingsForm settings={settings} onChange={setSettings} />
        </div>
      </div>
    </Page>
  );
}
