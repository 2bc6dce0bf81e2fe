import { type GameBoard, seatLabel } from "@kit";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Api } from "../../api/client";
import { useFetched } from "../../api/fetched";
import { loadBoard } from "../../games";
import { saveFile } from "../../shell/files";
import { Loading, Message, Problem, useTitle } from "../../shell/Page";
import type { TableSource } from "../../table/source";
import { TableScreen, Tool } from "../../table/TableScreen";
import { Glyph } from "../Glyph";
import { captionAt, sceneAt, viewsOf } from "./frames";
import { usePlayhead } from "./playhead";
import { type Recording, recordingAt, replayAddress, replayOf, type Viewer, viewerIn } from "./recordings";
import { Cost, frameBefore, Swings, useReview, Verdict } from "./Swings";
import { Transport } from "./Transport";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY = 400;
const NOT_LIVE = { message: "This is a replay, so nothing can be played. Step through it with the arrows above." };

interface PlayerProps {
  recording: Recording;
  revealed: Api["Replay"];
  board: GameBoard | null;
  first: number;
  /** The view to open with. It is fetched first, so that no secret is shown meanwhile. */
  opening: { viewer: Viewer; replay: Api["Replay"] };
}

function Player({ recording, revealed, board, first, opening }: PlayerProps) {
  const [wanted, setViewer] = useState(opening.viewer);
  const fetched = useFetched(async () => ({ viewer: wanted, replay: await replayOf(recording, wanted) }), [wanted]);
  const { viewer, replay } = fetched.value ?? opening;
  const playhead = usePlayhead(replay, first);
  const { at } = playhead;
  const reviewing = useReview(recording);
  const [charted, setCharted] = useState(false);
  useTitle(`Replay · ${replay.title}`);

  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", replayAddress(recording, at, viewer)), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [at, viewer]);

  const views = useMemo(() => viewsOf(replay), [replay]);
  const scene = useMemo(() => sceneAt(replay, views, viewer, at), [replay, at]);
  const standing = useMemo(
    () => (revealed.board?.states ?? []).map((state, frame) => ({ at: frame, figures: state.standing })),
    [revealed],
  );
  const source: TableSource = {
    game: replay.game,
    title: replay.title,
    board: replay.board && board,
    rulebook: replay.board?.rulebook ?? [],
    scene,
    jumps: `${viewer} ${playhead.jumps}`,
    act: async () => NOT_LIVE,
    why: async () => NOT_LIVE,
  };

  function showMistake(mistake: Api["Mistake"]) {
    setViewer(String(mistake.seat));
    playhead.goTo(frameBefore(replay, mistake));
    setCharted(false);
  }

  const mistake = reviewing.review?.mistakes.find((one) => frameBefore(replay, one) === at);
  const caption = captionAt(replay, at);
  const banners = (
    <>
      <Transport playhead={playhead} standing={standing} seats={replay.seats} viewer={wanted} setViewer={setViewer} />
      {wanted !== viewer && (
        <p class="banner" role="status">
          {fetched.error?.message ?? "Changing the view…"}
        </p>
      )}
      {!replay.board && <p class="banner">This game was played under other rules, so only its log can be shown.</p>}
      {mistake && (
        <p class="banner verdict">
          <bdi>{seatLabel(replay.seats[mistake.seat])} is to move.</bdi> <Cost mistake={mistake} />{" "}
          <Verdict mistake={mistake} />
        </p>
      )}
    </>
  );
  const tools = (
    <>
      {replay.board && (
        <button type="button" class="icon-button tool" aria-label="Chart and review" onClick={() => setCharted(true)}>
          <Glyph name="chart" />
          <span>Chart and review</span>
        </button>
      )}
      <Tool icon="download" label="Save" onClick={() => saveFile(recording.fileName, recording.bytes)} />
    </>
  );
  return (
    <TableScreen
      source={source}
      subtitle="Replay"
      status={<bdi title={caption}>{caption}</bdi>}
      tools={tools}
      banners={banners}
      afterwards={viewer === "all" ? null : undefined}
    >
      {charted && (
        <Swings
          {...{ recording, replay, standing, playhead, reviewing, showMistake }}
          onClose={() => setCharted(false)}
        />
      )}
    </TableScreen>
  );
}

export function ReplayPage({ id, token, step }: { id: string; token: string; step?: string }) {
  const { value, error } = useFetched(async () => {
    const recording = await recordingAt(id, token);
    const revealed = await replayOf(recording, "all");
    const viewer = viewerIn(location.search, revealed.seats.length);
    const opening = { viewer, replay: await replayOf(recording, viewer) };
    return { recording, revealed, opening, board: await loadBoard(revealed.game) };
  }, [token]);
  if (value) return <Player key={step} {...value} first={Math.trunc(Number(step)) || 0} />;
  if (!error) return <Loading />;
  return (
    <Message title="This replay cannot be shown">
      <Problem text={error.message} />
      <a class="button" href="/replay">
        All replays
      </a>
    </Message>
  );
}
