import json
import subprocess
import sys

import pytest

from tests.cli.commands import EUCHRE
from tests.records import record

COMMAND = [sys.executable, "-m", "euchre", "referee"]
GOOD = json.dumps(record("order, discard 9s, play Jh"))
VERDICT = {"turn": 1, "legal": ["play 9h"], "tricks": [0, 0], "points": None}


def referee(data):
    run = subprocess.run(COMMAND, input=data, capture_output=True, check=False)
    assert run.stderr == b""
    return [json.loads(line) for line in run.stdout.splitlines()], run.returncode


def test_each_record_gets_a_verdict():
    thrown_in = json.dumps(record("pass," * 8))
    over = {"turn": None, "legal": [], "tricks": [0, 0], "points": [0, 0]}
    assert referee(f"{GOOD}\n{thrown_in}".encode()) == ([VERDICT, over], 0)


def test_a_bad_line_gets_an_error_and_the_next_is_served():
    bad = {
        b"{nope": "not JSON at character 2",
        b"[]": "must be a JSON object",
        b"\xff\x00\xfe": "not JSON",
        b"[" * 100_000: "nested too deeply",
        b"9" * 10_000: "too many digits",
        b" " * 3_000_000 + b"{}": "longer than the limit of 1 MB",
        json.dumps(record(jokers=True)).encode(): "unknown rule 'jokers'",
    }
    replies, status = referee(b"\n".join([*bad, GOOD.encode()]))
    assert (replies[-1], status) == (VERDICT, 1)
    for number, (reply, cause) in enumerate(zip(replies[:-1], bad.values(), strict=True), start=1):
        assert reply["error"].startswith(f"line {number}: ")
        assert cause in reply["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    assert referee(f"{GOOD}\r\n\r\n{GOOD}\r\n".encode(encoding)) == ([VERDICT, VERDICT], 0)


def test_a_reply_is_flushed_before_the_next_line_arrives():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(f"{GOOD}\n".encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == VERDICT


def test_a_reader_that_leaves_early_ends_the_command_in_silence():
    pipe = subprocess.PIPE
    with subprocess.Popen([*EUCHRE, "referee"], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(b"{}\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)
