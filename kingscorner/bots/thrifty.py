"""The thrifty bot: it plays as the steady one does, but keeps its kings until it can go out."""

from kingscorner.game.moves import Move, after
from kingscorner.game.planning import but_for_kings_worth_keeping, way_out
from kingscorner.game.view import View


def plan_turn(view: View) -> list[Move]:
    turn: list[Move] = []
    while moves := way_out(view) or but_for_kings_worth_keeping(view):
        turn.append(moves[0])
        view = after(view, moves[0])
    return turn
