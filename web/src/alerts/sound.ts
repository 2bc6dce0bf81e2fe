import { preferences } from "../shell/storage";

let context: AudioContext | undefined;

function awake(): AudioContext {
  context ??= new AudioContext();
  void context.resume();
  return context;
}

// Safari starts sound only from inside a touch or a key, and stops it again at each reload and interruption.
for (const gesture of ["click", "keydown"])
  addEventListener(gesture, () => preferences.value.sound && awake(), { capture: true });

/** Two soft notes, a fifth apart. */
export function chime(): void {
  const audio = awake();
  // Before the first touch the notes would wait for it, and then sound for a turn that is long past.
  if (audio.state !== "running" && !navigator.userActivation.hasBeenActive) return;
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
