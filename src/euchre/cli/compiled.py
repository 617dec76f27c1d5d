"""What the commands that use the compiled engine share."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

NOTE = "Compiling the engine. This takes up to a minute, the first time only."


@contextmanager
def compiled_engine() -> Iterator[None]:
    """Refuses without Numba. Within it, a terminal is told of any compiling."""
    from euchre.engine import require

    require()
    from numba.core import event

    class Compiling(event.Listener):  # type: ignore[misc]
        depth = 0
        announced = False

        def on_start(self, _event: object) -> None:
            self.depth += 1
            # The compiler can put off a KeyboardInterrupt for seconds, or swallow it.
            _swap_interrupt_handler(signal.default_int_handler, signal.SIG_DFL)
            if not self.announced and sys.stderr.isatty():
                print(NOTE, file=sys.stderr)
            self.announced = True

        def on_end(self, _event: object) -> None:
            self.depth -= 1
            if not self.depth:
                _swap_interrupt_handler(signal.SIG_DFL, signal.default_int_handler)

    with event.install_listener("numba:compile", Compiling()):
        yield


def _swap_interrupt_handler(old: "signal._HANDLER", new: "signal._HANDLER") -> None:
    on_main_thread = threading.current_thread() is threading.main_thread()
    if on_main_thread and signal.getsignal(signal.SIGINT) is old:
        signal.signal(signal.SIGINT, new)
