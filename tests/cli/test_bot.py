import json
import subprocess
import sys

QUESTION = {
    "dealer": 3,
    "seat": 1,
    "hand": ["9h", "Ks", "Qs", "Td", "Tc"],
    "upcard": "Kh",
    "actions": ["order", "discard", "play Jh"],
}


def ask(questions, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", "from euchre.cli import main; main()", "bot", *arguments],
        input="".join(f"{json.dumps(question)}\n" for question in questions),
        capture_output=True,
        text=True,
    )
    return done, [json.loads(line) for line in done.stdout.splitlines()]


def test_a_question_gets_an_action_and_a_reason():
    done, replies = ask([QUESTION], "Sharp")
    why = "Play the nine of hearts: it is your only card that follows suit."
    assert (done.returncode, replies) == (0, [{"action": "play 9h", "why": why}])


def test_a_seed_and_a_question_give_one_answer_wherever_the_line_stands():
    questions = [
        {**QUESTION, "actions": ["pass"] * 5, "score": [points, 0]} for points in range(10)
    ]
    _, replies = ask([*questions, *reversed(questions)], "random", "--seed", "1")
    assert replies[:10] == replies[:9:-1]
    assert len({reply["action"] for reply in replies}) > 1
    assert ask(questions, "random", "--seed", "1")[1] == replies[:10]
    assert ask(questions, "random", "--seed", "2")[1] != replies[:10]


def test_a_questions_agreements_are_kept_and_there_are_none_without_the_key():
    late = QUESTION | {"seat": 0, "score": [9, 6], "actions": []}
    _, replies = ask([late, late | {"agreements": ["donate"]}, late | {"agreements": 1}], "sharp")
    assert [reply.get("action") for reply in replies] == ["pass", "order", None]
    assert "agreements must be a list" in replies[2]["error"]


def test_a_bad_question_gets_an_error_and_the_next_is_answered():
    done, (bad, good) = ask([{**QUESTION, "seat": 2}, QUESTION], "steady")
    assert "seat 1" in bad["error"]
    assert (done.returncode, good["action"]) == (1, "play 9h")


def test_an_unknown_level_is_one_line_that_lists_the_levels():
    done, replies = ask([QUESTION], "shrap")
    (line,) = done.stderr.splitlines()
    assert "gentle, steady, sharp" in line
    assert (done.returncode, replies) == (1, [])
