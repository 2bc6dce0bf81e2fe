import type { GameBoard, Reading, Refusal, Rulebook, Scene } from "@kit";

/** What a table screen runs from: a live table, a lesson or a replay. Pass a new one whenever anything changes. */
export interface TableSource {
  game: string;
  title: string;
  board: GameBoard | null;
  rulebook: Rulebook;
  scene: Scene;
  /** Changes when the scene does not follow on from the last, so that nothing is animated or announced. */
  jumps?: number | string;
  /** Take a legal action. Resolves once `scene` has moved on, or to the reason that it was refused. */
  act(name: string): Promise<Refusal | null>;
  /** Why an action that is not in the decision cannot be taken. */
  why(name: string): Promise<Refusal>;
  /** Take back the viewer's last step. Left out where that is not allowed, or needs anyone's consent. */
  takeBack?(): Promise<Refusal | null>;
  /** Left out where this viewer can never talk. */
  say?(text: string, claims?: object[]): Promise<Refusal | null>;
  read?(text: string): Promise<Reading>;
}
