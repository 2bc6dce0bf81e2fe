"""A worker process: reads jobs on standard input, writes answers on standard output, and ends with its parent."""

import gc
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from traceback import extract_tb

from odyssey.bots.workers.process import IN_BACKGROUND, Fault
from odyssey.core.text import printable

_OURS = Path(__file__).parents[2]
_NICENESS = 10
_LONGEST_DETAIL = 200


def _place_of(error: BaseException) -> str:
    """The last line of the bot's own file that was running: the first file that is neither ours nor an importer's."""
    frames = extract_tb(error.__traceback__)
    theirs = [
        frame
        for frame in frames
        if not Path(frame.filename).is_relative_to(_OURS) and "importlib" not in frame.filename
    ]
    own = [frame for frame in theirs if frame.filename == theirs[0].filename]
    last = (own or frames)[-1]
    file, line = (error.filename, error.lineno) if isinstance(error, SyntaxError) else (last.filename, last.lineno)
    return f"{printable(Path(file or '').name)}, line {line}"


def _as_fault(error: BaseException) -> Fault:
    if isinstance(error, Fault):
        return error
    return Fault(f"crashed at {_place_of(error)}: {type(error).__name__}", printable(str(error))[:_LONGEST_DETAIL])


def _end_with(parent: int) -> None:
    """An idle worker sees its input close. This ends one that is deep in thought when its parent is killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


def main() -> None:
    # A stop is often sent to the whole process group. Dying of it would be counted against the bot.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    # Keep the pipes to ourselves: a bot has nothing to read, and what it prints must not pass for an answer.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    if IN_BACKGROUND in sys.argv:
        os.dup2(nowhere, 2)
        if hasattr(os, "nice"):
            os.nice(_NICENESS)
        # A full collection walks every remembered event, and would use up a bot's whole time to think.
        gc.set_threshold(20_000, 20, 100)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(BrokenPipeError):
        while jobs.peek(1):
            try:
                answer = pickle.dumps(pickle.load(jobs).run(), pickle.HIGHEST_PROTOCOL)
            except (Exception, SystemExit) as error:
                answer = pickle.dumps(_as_fault(error))
            answers.write(answer)
            answers.flush()
    os._exit(0)  # Threads that a bot left running must not keep the process alive.


if __name__ == "__main__":
    main()
