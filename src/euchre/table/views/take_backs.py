"""What each browser is told while a take-back waits for the other side's answer."""

from euchre.core import Board, Phase
from euchre.table.going_back import yet_to_agree
from euchre.table.members import Member
from euchre.table.state import Table
from euchre.wording.grammar import Voice, listed


def question(table: Table, me: Member | None, voice: Voice) -> str:
    """The prompt, if anybody is asking. It names no card, as the move may be a discard."""
    play = table.play
    if play is None or play.take_back is None:
        return ""
    decision, awaited = play.last_decision(play.take_back.seat), yet_to_agree(table)
    assert decision is not None
    asks = f"{voice.does(decision.seat, 'ask')} to take back {_move_at(decision.before.board)}."
    if me in awaited:
        return f"{asks} Do you agree?"
    return f"{asks} Waiting for {listed([each.name for each in awaited]) or 'the other side'}."


def _move_at(board: Board) -> str:
    if board.phase is Phase.PLAY:
        return f"a card in trick {len(board.finished_tricks) + 1}"
    return {Phase.DISCARD: "a discard", Phase.GIVE: "the card given"}.get(board.phase, "a bid")
