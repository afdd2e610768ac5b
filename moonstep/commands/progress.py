"""A progress bar for work that takes over a second, on a terminal only."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from moonstep.commands import say
from moonstep.worker import Progress, Share

DELAY, TICK = 1.0, 0.2  # seconds


@contextmanager
def progress_bar(lang: str) -> Iterator[Progress]:
    """Until the work says how far it has come, the bar is only a clock."""
    finished, shares = threading.Event(), [Share(0, 0)]

    def show() -> None:
        if finished.wait(DELAY):
            return
        from tqdm import tqdm

        with tqdm(desc=say("working").render(lang), leave=False, bar_format="{desc} {elapsed}") as bar:
            while not finished.wait(TICK):
                if shares[0].total:
                    (bar.n, bar.total), bar.bar_format = shares[0], None
                bar.refresh()

    def advance(done: int, total: int) -> None:
        shares[0] = Share(done, total)

    showing = threading.Thread(target=show, daemon=True)
    if is_shown := bool(sys.stderr and sys.stderr.isatty()):
        showing.start()
    try:
        yield advance
    finally:
        finished.set()
        if is_shown:
            showing.join()
