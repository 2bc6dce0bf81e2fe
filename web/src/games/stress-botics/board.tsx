import { type GameBoard, Log, type Table, Talk, Touch } from "@kit";

function Board({ decision }: Table) {
  return (
    <div class="plain-board">
      <div class="buttons">
        {decision?.actions.map(({ name, label }) => (
          <Touch key={name} class="button" action={name} label={label}>
            {label}
          </Touch>
        ))}
      </div>
      <Log />
      <Talk />
    </div>
  );
}

export default { Board } satisfies GameBoard;
