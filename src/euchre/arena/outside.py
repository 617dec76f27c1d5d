"""Somebody else's bot: a command that is sent questions and prints answers, a line each."""

import json
import shlex
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from os.path import expanduser
from queue import Empty, SimpleQueue
from random import Random
from subprocess import TimeoutExpired
from threading import Thread
from time import monotonic

from euchre.bots import Choice
from euchre.core import Action, EuchreError, View, dump_question
from euchre.core.errors import quoted
from euchre.core.seats import Seat, Side
from euchre.processes import process_group

TIMEOUT = 10.0
MAX_ANSWER = 1_000_000
"""The longest line that a bot may print, in bytes."""
_SECONDS_TO_EXIT = 1.0
_SECONDS_BETWEEN_CHECKS = 0.25
_MOST_LINES_HELD = 16
_ONE_LINE_EACH = "print one line for each question, and anything else to standard error"


class BotError(EuchreError):
    """A player could not go on. The message names it and the question."""

    @classmethod
    def of(cls, name: str, fault: object, view: View) -> "BotError":
        question = json.dumps(dump_question(view))
        return cls(f"{name} in seat {view.seat} {fault}; the question was {question}")


@dataclass(frozen=True, slots=True)
class Command:
    """How to start an outside bot, and how many seconds it has for an answer."""

    line: str
    timeout: float = TIMEOUT
    first_timeout: float = 60.0

    def __post_init__(self) -> None:
        if not self.line.strip():
            raise EuchreError('cmd: needs a command, as in "cmd:python bot.py"')
        check_timeout(self.timeout)

    def __str__(self) -> str:
        return f"cmd:{self.line}"

    @property
    def arguments(self) -> str | list[str]:
        """Windows splits the line itself, so that backslashes and quotes arrive as typed."""
        if sys.platform == "win32":
            return self.line
        return [expanduser(word) for word in shlex.split(self.line)]  # noqa: PTH111


def check_timeout(seconds: float) -> None:
    if not 0 < seconds < inf:
        raise EuchreError("the timeout must be a number of seconds above 0")


class OutsideBot:
    """One running copy of a command. It must be closed."""

    def __init__(self, command: Command) -> None:
        self._command = command
        self._seconds = max(command.first_timeout, command.timeout)
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._last_view: View | None = None
        self._is_healthy = True
        self._output_ended = False
        self._group = ExitStack()
        try:
            self._process = self._group.enter_context(process_group(command.arguments))
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise BotError(f"{command} could not be started: {cause}") from None
        # A bot can block a write as well as a read, so each pipe has a thread.
        Thread(target=self._write_questions, daemon=True).start()
        Thread(target=self._read_answers, daemon=True).start()

    def choose(self, view: View, rng: Random) -> Choice:
        self._is_healthy = False
        if self._last_view and (spare := self._take_line(0)):
            raise self._spare_line(spare, self._last_view)
        self._questions.put(json.dumps(dump_question(view)).encode() + b"\n")
        try:
            action = self._legal_action(self._next_line(), view)
        except EuchreError as fault:
            raise BotError.of(str(self._command), fault, view) from None
        self._seconds, self._is_healthy, self._last_view = self._command.timeout, True, view
        return Choice(action, "")

    def check_for_spare_answer(self) -> None:
        """Ends its input. An answer left over means that some went to the wrong question."""
        if self._last_view and (spare := self._answer_left_over()):
            raise self._spare_line(spare, self._last_view)

    def end_input(self) -> None:
        """Closes its standard input, which asks it to exit."""
        self._questions.put(None)

    def close(self) -> None:
        with self._group, suppress(TimeoutExpired):
            self.end_input()
            if self._is_healthy:
                self._process.wait(_SECONDS_TO_EXIT)

    def _write_questions(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as to_bot:  # The reader reports an exit.
            for question in iter(self._questions.get, None):
                to_bot.write(question)
                to_bot.flush()

    def _read_answers(self) -> None:
        """Reads to the very end, so that the bot never fails by writing to a closed pipe."""
        assert self._process.stdout is not None
        with suppress(OSError), self._process.stdout as from_bot:
            for line in iter(partial(from_bot.readline, MAX_ANSWER + 1), b""):
                if _text_of(line) and self._answers.qsize() < _MOST_LINES_HELD:
                    self._answers.put(line)
        self._answers.put(b"")

    def _take_line(self, seconds: float) -> bytes | None:
        if not self._output_ended:
            with suppress(Empty):
                line = self._answers.get(timeout=seconds)
                self._output_ended = not line
                return line
        return None

    def _next_line(self) -> bytes:
        deadline = monotonic() + self._seconds
        while (left := deadline - monotonic()) > 0:
            # A child of the bot may hold the pipe open, so its end is not the only sign of an exit.
            exited = self._process.poll() is not None
            if line := self._take_line(min(left, _SECONDS_BETWEEN_CHECKS)):
                return line
            if exited or self._output_ended:
                raise EuchreError(self._how_it_ended())
        raise EuchreError(
            f"gave no answer in {self._seconds:g} s (it must read each line, and flush its reply)"
        )

    def _legal_action(self, line: bytes, view: View) -> Action:
        try:
            action = _read_action(line)
            if refusal := view.refusal(action):
                raise EuchreError(f"chose {action}, which is not legal ({refusal})")
        except EuchreError:
            if self._answer_left_over():
                spare = quoted(_text_of(line))
                raise EuchreError(
                    f"printed a spare line, so {spare} came before its answer ({_ONE_LINE_EACH})"
                ) from None
            raise
        return action

    def _answer_left_over(self) -> bytes | None:
        self.end_input()
        deadline = monotonic() + _SECONDS_TO_EXIT
        while (left := deadline - monotonic()) > 0 and (line := self._take_line(left)):
            with suppress(EuchreError):
                _read_action(line)
                return line
        return None

    def _spare_line(self, line: bytes, view: View) -> BotError:
        fault = f"printed a spare line, {quoted(_text_of(line))} ({_ONE_LINE_EACH})"
        return BotError.of(str(self._command), fault, view)

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_EXIT)
        except TimeoutExpired:
            return "closed its output"
        return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"


class OutsideBots:
    """The running copies of a match's commands. They must be closed.

    Each copy keeps to one seat of one team, so that it never meets the same deal twice.
    """

    def __init__(self) -> None:
        self._running: dict[tuple[Command, Side, Seat], OutsideBot] = {}

    def seated(self, command: Command, team: Side, seat: Seat) -> OutsideBot:
        if (command, team, seat) not in self._running:
            self._running[command, team, seat] = OutsideBot(command)
        return self._running[command, team, seat]

    def check_for_spare_answers(self) -> None:
        """Call this once the last question has been answered."""
        for bot in self._running.values():
            bot.end_input()
        for bot in self._running.values():
            bot.check_for_spare_answer()

    def close(self) -> None:
        with ExitStack() as closing:
            # When a match stops early, another thread may still be playing and start a copy.
            for bot in list(self._running.values()):
                closing.callback(bot.close)
                bot.end_input()


def _text_of(line: bytes) -> str:
    return line.decode("utf-8-sig", errors="replace").strip()


def _read_action(line: bytes) -> Action:
    if len(line) > MAX_ANSWER:
        raise EuchreError("answered with a line longer than the limit of 1 MB")
    text = _text_of(line)
    try:
        answer = json.loads(text)
    except (ValueError, RecursionError):
        raise EuchreError(f"answered {quoted(text)}, which is not JSON") from None
    match answer:
        case {"action": str(action)}:
            try:
                return Action.parse(action)
            except EuchreError as error:
                raise EuchreError(f"answered {quoted(action)} ({error})") from None
        case {"error": str(message)}:
            raise EuchreError(f"reported the error {message[:300]!r}")
    raise EuchreError(f'answered {quoted(text)}, not an object such as {{"action": "pass"}}')
