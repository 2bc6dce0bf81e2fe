/** Where a replay's record comes from, and turning it into frames. */

import { type Api, ApiError, call, tableCall } from "../../api/client";

/** A seat's number, "spectator", or "all" for every secret. */
export type Viewer = string;

export interface Recording {
  fileName: string;
  bytes: Blob;
  /** The finished table that it came from, which can also be reviewed. */
  table?: { id: string; token: string };
  replays: Map<Viewer, Api["Replay"]>;
}

/** In an address, the record that was opened from a file. It lasts until the page is closed. */
export const FROM_FILE = "file";
const MOST_MEGABYTES = 8;
const PATIENCE = 120_000;

let opened: Recording | undefined;

export async function replayOf(recording: Recording, viewer: Viewer): Promise<Api["Replay"]> {
  const sending = { body: recording.bytes, timeout: PATIENCE };
  const replay =
    recording.replays.get(viewer) ?? (await call<Api["Replay"]>("POST", `/replays?viewer=${viewer}`, sending));
  recording.replays.set(viewer, replay);
  return replay;
}

/** Throws, with the cause, if the file is no record. */
export async function openFile(file: File): Promise<void> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is too large: the limit is ${MOST_MEGABYTES} MB.`);
  const recording = { fileName: file.name, bytes: new Blob([await file.arrayBuffer()]), replays: new Map() };
  await replayOf(recording, "all");
  opened = recording;
}

export async function recordingAt(id: string, token: string): Promise<Recording> {
  if (id === FROM_FILE) {
    if (!opened) throw new ApiError(404, "A file is kept only until the page closes. Open it again.");
    return opened;
  }
  if (!token) throw new ApiError(401, "This link has lost its ending, the part after the # sign.");
  const record = await tableCall(id, token)<{ game: string }>("GET", "/record");
  const bytes = new Blob([JSON.stringify(record)]);
  return { fileName: `${record.game}-${id}.json`, bytes, table: { id, token }, replays: new Map() };
}

/** Whose view an address asks for, if the game has such a viewer. */
export function viewerIn(query: string, seats: number): Viewer {
  const asked = new URLSearchParams(query).get("view") ?? "";
  return asked === "spectator" || (/^\d$/.test(asked) && Number(asked) < seats) ? asked : "all";
}

export function replayAddress({ table }: Pick<Recording, "table">, move?: number, viewer: Viewer = "all"): string {
  const at = `${move === undefined ? "" : `/${move}`}${viewer === "all" ? "" : `?view=${viewer}`}`;
  return table ? `/replay/${table.id}${at}#${table.token}` : `/replay/${FROM_FILE}${at}`;
}
