/** The switches for banter, and HAL's lines read aloud by the browser. */

import { useEffect } from "preact/hooks";
import { useHal } from "../table";

const canSpeak = () => "speechSynthesis" in window;

function speak(text: string): void {
  const words = new SpeechSynthesisUtterance(text);
  // A voice on the device is preferred, since the others send the words to their maker.
  words.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null;
  words.lang = words.voice?.lang ?? "en";
  words.rate = 0.88;
  words.pitch = 0.7;
  speechSynthesis.cancel();
  speechSynthesis.speak(words);
}

export function useVoice(): void {
  const { fresh, banter, seat } = useHal();
  const isOn = banter.shown && banter.aloud && seat !== 0 && canSpeak();
  useEffect(() => {
    const line = fresh.findLast((event) => event.type === "talk" && event.seat === 0);
    if (isOn && line?.text) speak(line.text);
  }, [fresh]);
  useEffect(() => (isOn ? () => speechSynthesis.cancel() : undefined), [isOn]);
}

export function BanterSwitches() {
  const { banter, setBanter, seat } = useHal();
  function toggleVoice() {
    setBanter({ aloud: !banter.aloud });
    // Some browsers speak later only if they first spoke in answer to a touch.
    if (!banter.aloud) speak("Now you can hear me, too.");
  }
  return (
    <div class="hal-switches">
      <label class="check">
        <input type="checkbox" checked={banter.shown} onChange={() => setBanter({ shown: !banter.shown })} />
        Banter
      </label>
      {banter.shown && seat !== 0 && canSpeak() && (
        <label class="check">
          <input type="checkbox" checked={banter.aloud} onChange={toggleVoice} />
          HAL speaks aloud
        </label>
      )}
    </div>
  );
}
