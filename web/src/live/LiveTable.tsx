import { type GameBoard, useNarrow } from "@kit";
import { useEffect, useState } from "preact/hooks";
import { useTurnAlerts } from "../alerts/turn";
import { useCatalogue } from "../api/catalogue";
import type { Api } from "../api/client";
import { useFetched } from "../api/fetched";
import { coverOf, loadBoard } from "../games";
import { levelFaced } from "../levels/levels";
import { botsOf } from "../my-games/outcomes";
import { noteResults } from "../my-games/results";
import { Banner } from "../shell/Banner";
import { Loading } from "../shell/Page";
import { TableScreen, Tool } from "../table/TableScreen";
import { Afterwards, NextLevel } from "./Afterwards";
import { Banners } from "./Banners";
import { Clock } from "./Clock";
import { HandOver, useHandOver } from "./HandOver";
import { MissedBanner, MissedDialog, useMissed } from "./Missed";
import { Notes } from "./Notes";
import { Away } from "./Players";
import { isShared, nameOnDevice, type Sitting } from "./sitting";
import { useLiveSource } from "./source";
import { TableMenu } from "./TableMenu";
import { HintTool, UndoTool } from "./tools";

/** A game in progress or finished, for whichever of this device's seats is looking. */
export function LiveTable({ sitting }: { sitting: Sitting }) {
  const { link, table } = sitting;
  const about = useFetched(() => link.call<Api["About"]>("GET", "/about"), [table.setup]);
  const board = useFetched(() => loadBoard(table.game), [table.game, link.state.value.lost]);
  const handOver = useHandOver(sitting);
  const [greeted, setGreeted] = useState(false);
  useTurnAlerts(sitting, about.value?.title);
  // It names the levels, and sets the clock that deadlines are read against.
  const { value: catalogue, error } = useCatalogue();
  useEffect(() => catalogue && noteResults([table]), [table.status, catalogue]);

  if (!about.value || !(catalogue || error) || (board.value === undefined && !board.error))
    return <Loading problem={about.error?.message} />;
  const shown = handOver.shown;
  const shownTable = shown?.state.value.table;
  if (!shown || !shownTable) return <HandOver sitting={sitting} {...handOver} />;
  return (
    <SeatScreen
      key={shown.token}
      sitting={{ ...sitting, link: shown, table: shownTable }}
      catalogue={catalogue}
      about={about.value}
      board={board.value ?? null}
      handOver={handOver}
      invite={!greeted && table.seats.some((seat, at) => seat.open && sitting.holding.invites?.[at])}
      onInvited={() => setGreeted(true)}
    />
  );
}

interface SeatScreenProps {
  sitting: Sitting;
  catalogue: Api["Catalogue"] | undefined;
  about: Api["About"];
  board: GameBoard | null;
  handOver: ReturnType<typeof useHandOver>;
  /** Open with the friends' links in view. */
  invite: boolean;
  onInvited(): void;
}

function SeatScreen({ sitting, catalogue, about, board, handOver, invite, onInvited }: SeatScreenProps) {
  const { table, links } = sitting;
  const source = useLiveSource(sitting, about, board);
  const [open, setOpen] = useState<"menu" | "notes" | "missed" | null>(invite ? "menu" : null);
  const close = () => setOpen(null);
  const missed = useMissed(sitting);
  const narrow = useNarrow();
  useEffect(onInvited, []);
  const playing = table.seat !== null && table.status === "playing";
  const tools = (
    <>
      {playing && table.settings.hints && <HintTool sitting={sitting} />}
      {playing && table.settings.undo && <UndoTool sitting={sitting} />}
      {playing && !narrow && <Tool icon="pencil" label="Notes" onClick={() => setOpen("notes")} />}
      {playing && links.length > 1 && <Tool icon="people" label="Change seat" onClick={handOver.cover} />}
      <Tool icon="menu" label="Table" onClick={() => setOpen("menu")} />
    </>
  );
  const nextSeat = table.decision ? undefined : handOver.next?.state.value.table?.seat;
  const banners = (
    <>
      <Banners sitting={sitting} onMenu={() => setOpen("menu")} />
      {!board && coverOf(table.game) && (
        <Banner kind="board" text="The board could not be fetched. You can still play from the list.">
          <button type="button" class="button small" onClick={() => location.reload()}>
            Reload
          </button>
        </Banner>
      )}
      {playing && missed && <MissedBanner missed={missed} onShow={() => setOpen("missed")} />}
      {nextSeat !== undefined && (
        <Banner kind="hand-over" text="When you have finished looking:">
          <button type="button" class="button small primary" onClick={handOver.cover}>
            Pass to {nameOnDevice(sitting, nextSeat)}
          </button>
        </Banner>
      )}
    </>
  );
  const level = catalogue && table.seat !== null && levelFaced(catalogue, table.game, table.seat, botsOf(table));
  const viewer = table.seat === null ? "Watching" : nameOnDevice(sitting, table.seat);
  return (
    <TableScreen
      source={source}
      subtitle={[viewer, level && `${level.name} level`, table.edition].filter(Boolean).join(" · ")}
      clock={
        <>
          <Away sitting={sitting} onClick={() => setOpen("menu")} />
          <Clock table={table} />
        </>
      }
      tools={tools}
      banners={banners}
      shared={isShared(sitting)}
      advice={catalogue && <NextLevel sitting={sitting} catalogue={catalogue} />}
      afterwards={<Afterwards sitting={sitting} />}
    >
      {open === "menu" && (
        <TableMenu sitting={sitting} onClose={close}>
          {table.seat !== null && (
            <div class="buttons">
              <button type="button" class="button small" onClick={() => setOpen("notes")}>
                My private notes
              </button>
              {missed && (
                <button type="button" class="button small" onClick={() => setOpen("missed")}>
                  Since I last looked
                </button>
              )}
            </div>
          )}
        </TableMenu>
      )}
      {open === "notes" && <Notes sitting={sitting} onClose={close} />}
      {open === "missed" && missed && <MissedDialog missed={missed} onClose={close} />}
    </TableScreen>
  );
}
