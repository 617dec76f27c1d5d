"""Every lesson's answers, held to the rules and to Master."""

import pytest

from euchre.coach.grading import rank_actions
from euchre.coach.lessons import Mark, lessons
from euchre.core import Action
from euchre.core.games import GAMES
from euchre.master.scale import unit

CLEARLY_WORSE = 0.15
"""In the game's `unit`s. A position with a smaller gap is too close to teach from."""
AS_GOOD = 0.1

EXERCISES = {
    f"{key}/{number}": exercise
    for key, lesson in lessons().items()
    for number, exercise in enumerate(lesson.exercises, start=1)
}
each_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)


def test_there_are_twelve_lessons_and_one_for_each_other_game_of_two_to_four_positions():
    games = [lesson.game for lesson in lessons().values()]
    assert games == ["standard"] * 11 + list(GAMES)
    assert list(lessons())[12:] == games[12:]
    assert all(2 <= len(lesson.exercises) <= 4 for lesson in lessons().values())


@each_exercise
def test_master_agrees_with_the_answer_by_a_clear_margin(exercise):
    size = unit(exercise.game)
    costs = {option.action: option.cost / size for option in rank_actions(exercise.view)}
    assert all(costs.pop(answer) < AS_GOOD for answer in exercise.answers)
    assert all(cost > CLEARLY_WORSE for cost in costs.values()), costs


@each_exercise
def test_every_legal_action_is_told_why_it_is_right_or_wrong(exercise):
    verdicts = {str(action): exercise.judge(action) for action in exercise.view.legal}
    right = {action for action, verdict in verdicts.items() if verdict.mark is Mark.RIGHT}
    assert right == set(exercise.answers)
    assert all(verdict.why for verdict in verdicts.values())
    assert set(exercise.wrong) - {"other"} <= set(verdicts) - right


def test_an_illegal_card_gets_the_refusal_of_the_rules():
    exercise, bower = EXERCISES["following/3"], Action.parse("play Jh")
    verdict = exercise.judge(bower)
    assert (verdict.mark, verdict.why) == (Mark.ILLEGAL, str(exercise.view.refusal(bower)))
    assert "left bower" in verdict.why
