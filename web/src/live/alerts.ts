/** Telling someone who is looking elsewhere that it is their move. */

import { useEffect, useRef } from "preact/hooks";
import { PRODUCT, useTitle } from "../shell/Page";
import { preferences } from "../shell/storage";
import type { Sitting } from "./sitting";

/** Browsers offer notifications only over HTTPS and on the server's own machine. */
export const canNotify = () => isSecureContext && "Notification" in window;

let audio: AudioContext | undefined;

/** Two soft notes, a fifth apart. */
export function chime(): void {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, pitch] of [587, 880].entries()) {
    const start = audio.currentTime + index * 0.14;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

function notify(title: string, body: string, tag: string): Notification | undefined {
  if (!canNotify() || Notification.permission !== "granted") return;
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    // Phones allow notifications only from a service worker. The tab's title and the sound remain.
  }
}

export function useTurnAlerts({ links, table }: Sitting, game = PRODUCT): void {
  const decisions = links.flatMap((link) => link.state.value.table?.decision ?? []);
  const choice = decisions.find((decision) => !decision.forced);
  // A turn begins with its first real choice, and forced steps after that do not interrupt it.
  const turn = useRef(false);
  turn.current = choice !== undefined || (turn.current && decisions.length > 0);
  const myMove = turn.current;

  useTitle(myMove ? `● Your move · ${game}` : table.result ? `Game over · ${game}` : game);
  useEffect(() => {
    if (!choice) return;
    const { sound, notifications } = preferences.value;
    if (sound) chime();
    if (!notifications || document.hasFocus()) return;
    const notification = notify(`Your move in ${game}`, choice.prompt, table.id);
    return () => notification?.close();
  }, [myMove]);
}
