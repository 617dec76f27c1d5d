import json
import re
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import psutil
import pytest

from euchre.arena import BotError, Command, Match, Team
from tests.processes import is_running
from tests.serving import eventually

STEADY = Team.parse("steady")
PRELUDE = """
import json, os, subprocess, sys, time
def note(pid): open(os.path.join(sys.argv[1], f"{pid}.pid"), "w").close()
def say(text): print(text, flush=True)
def answer(): say(json.dumps({"action": json.loads(input())["legal"][0]}))
def spawn(): note(subprocess.Popen([sys.executable, "-Sc", "import time; time.sleep(200)"]).pid)
note(os.getpid())
"""


@pytest.fixture
def bot(tmp_path):
    """Writes a bot and gives its command. No process that it noted may outlive the test."""

    def write(code):
        (script := tmp_path / "My C++ Bot.py").write_text(PRELUDE + code)
        return f'"{sys.executable}" -S "{script}" "{tmp_path}"'

    yield write
    eventually(lambda: not any(is_running(int(file.stem)) for file in tmp_path.glob("*.pid")))


def test_the_example_in_the_manual_plays_alike_in_any_number_of_jobs(bot):
    manual = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len(code.splitlines()) <= 20
    match = Match(Team.parse(f"cmd:{bot(code)}"), Team.parse("random"), 4)
    results = match.play()
    assert results.total("wins", 0).value >= 3
    assert match.play(2) == results


def test_euchre_bot_plays_from_outside_as_it_does_inside():
    outside = Team.parse(f'sharp+cmd:"{sys.executable}" -m euchre bot steady')
    inside = Team.parse("sharp+steady")
    assert Match(outside, STEADY, hands=8).play() == Match(inside, STEADY, hands=8).play()


def test_each_process_keeps_to_one_seat_and_its_standard_error_is_shown(bot, capfd):
    code = """
seats = set()
for question in map(json.loads, sys.stdin):
    seats.add(question["seat"])
    say(json.dumps({"action": question["legal"][0]}))
os.write(2, f"{seats}\\n".encode())
"""
    Match(Team.parse(f"cmd:{bot(code)}"), STEADY, hands=20).play()
    assert sorted(capfd.readouterr().err.split()) == ["{0}", "{1}", "{2}", "{3}"]


@pytest.mark.parametrize(
    ("code", "fault", "jobs"),
    [
        ("sys.exit(3)", "exited with status 3", 1),
        ("sys.exit(3)", "exited with status 3", 2),
        ("spawn()", "exited with status 0", 1),
        ("os.close(1); time.sleep(200)", "closed its output", 1),
        ("say('hello')", "'hello', which is not JSON", 1),
        (r"os.write(1, b'\xff\n')", "not JSON", 1),
        ("say('[' * 100000)", "not JSON", 1),
        ("say('[1]')", "not an object", 1),
        ("""say('{"action": "dance"}')""", "not an action", 1),
        ("""say('{"action": "keep"}')""", "chose keep, which is not legal", 1),
        ("""say('{"error": "lost"}')""", "reported the error 'lost'", 1),
        ("while True: os.write(1, b'x' * 9999)", "longer than the limit", 1),
        ("while True: say('y')", "not JSON", 1),
        ("time.sleep(0.5); answer(); time.sleep(200)", "no answer in 0.2 s", 1),
    ],
)
def test_a_faulty_bot_ends_the_match_with_its_name_and_the_question(bot, code, fault, jobs):
    command = Command(bot(code), timeout=0.2)
    with pytest.raises(BotError) as raised:
        Match(Team("steady", command), STEADY, 4).play(jobs)
    (message,) = str(raised.value).splitlines()
    assert message.startswith(str(command))
    assert fault in message
    assert json.loads(message.partition("the question was ")[2])["legal"]


def test_a_match_that_stops_early_still_lets_each_bot_finish(bot, tmp_path):
    code = """
for question in map(json.loads, sys.stdin):
    say(json.dumps({"action": question["legal"][-1]}))
open(os.path.join(sys.argv[1], f"{os.getpid()}.finished"), "w").close()
"""
    match = Match(Team("random", Command(bot(code))), STEADY, hands=100_000)
    assert match.play(2, until_clear=True).stronger == 1
    # In each job, only the copy that is in the middle of an answer may be cut short.
    assert len(list(tmp_path.glob("*.finished"))) >= len(list(tmp_path.glob("*.pid"))) - 2 > 0


def test_blank_lines_are_not_answers(bot):
    def play(extra):
        code = f"try:\n    while True: {extra}; answer(); {extra}\nexcept EOFError: say('bye')"
        return Match(Team("steady", Command(bot(code))), STEADY, hands=4).play()

    assert play("say(' ')") == play("pass")


@pytest.mark.parametrize(
    ("reply", "ending", "jobs"),
    [
        ("say(line + chr(10) + line)", "pass", 1),
        ("say(line); time.sleep(0.05); say(line)", "pass", 1),
        ("say('thinking'); say(line)", "pass", 1),
        ("say(line); say('done')", "pass", 1),
        ("say(line)", "say(line)", 1),
        ("say(line)", "say(line)", 2),
    ],
)
def test_a_spare_line_is_named_whenever_it_comes(bot, reply, ending, jobs):
    code = f"""
for question in map(json.loads, sys.stdin):
    line = json.dumps(dict(action=question["legal"][0]))
    {reply}
{ending}
"""
    with pytest.raises(BotError, match="printed a spare line"):
        Match(Team("steady", Command(bot(code))), STEADY, hands=4).play(jobs)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_a_match_ended_before_its_first_pair_can_be_run_again(bot, tmp_path, ending):
    records = tmp_path / "deals"
    command = [sys.executable, "-m", "euchre", "match", "--hands=2", f"--records={records}"]
    with subprocess.Popen([*command, "steady", "cmd:" + bot("time.sleep(200)")]) as match:
        eventually(lambda: any(tmp_path.glob("*.pid")))
        match.send_signal(getattr(signal, ending))
    assert records.exists() == (ending == "SIGKILL")
    subprocess.run([*command, "steady", "steady"], check=True)
    assert len(records.read_text().splitlines()) == 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bots_standard_error_gets_lines_apart_from_the_progress_bar(bot, monkeypatch, jobs):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    code = """
for question in map(json.loads, sys.stdin):
    os.write(2, b"[red]note\\n")
    say(json.dumps(dict(action=question["legal"][0])))
"""
    sides = ["steady+cmd:" + bot(code), "steady"]
    command = [sys.executable, "-m", "euchre", "match", *sides, "--hands=4", f"--jobs={jobs}"]
    shown = subprocess.run(command, capture_output=True, check=True).stderr
    assert b"Playing hands" in shown
    erase_line = b"\x1b[2K"
    notes = {line.split(erase_line)[-1] for line in shown.split(b"\n") if b"note" in line}
    assert notes == {b"[red]note"}


def test_a_bot_that_never_reads_runs_out_of_time_for_its_first_answer(bot):
    command = Command(bot("time.sleep(200)"), timeout=0.1, first_timeout=0.3)
    with pytest.raises(BotError, match=r"no answer in 0\.3 s"):
        Match(Team("steady", command), STEADY, 2).play()


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("ending", "said"),
    [("SIGINT", b"euchre: interrupted\n"), ("SIGTERM", b"euchre: terminated\n"), ("SIGKILL", b"")],
)
def test_no_process_outlives_a_match_that_is_interrupted_or_killed(
    bot, tmp_path, jobs, ending, said
):
    side = "steady+cmd:" + bot("spawn(); time.sleep(200)")
    command = [sys.executable, "-m", "euchre", "match", side, "steady", f"--jobs={jobs}"]
    # Tests that run as a background job would pass on their deafness to an interrupt.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=listen) as match:
        eventually(lambda: len(list(tmp_path.glob("*.pid"))) == 2 * jobs)
        family = psutil.Process(match.pid).children(recursive=True)
        match.send_signal(getattr(signal, ending))
        assert match.communicate(timeout=50)[1] == said
    eventually(lambda: not any(is_running(process.pid) for process in family))
