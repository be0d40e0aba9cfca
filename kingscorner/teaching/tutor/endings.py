"""The end of a hand: its picture, its words, and the count of a match."""

from dataclasses import dataclass, replace

from kingscorner.game.cards import Cards, high_to_low
from kingscorner.game.scoring import lowest, points
from kingscorner.records import Face
from kingscorner.speech.lines import endings as say
from kingscorner.speech.lines import real_cards
from kingscorner.speech.words import number_word
from kingscorner.teaching.steps import OWL, Sound, Step, seat_place
from kingscorner.teaching.tutor import pairs
from kingscorner.teaching.tutor.coaching import praise
from kingscorner.teaching.tutor.game import Game, Viewer


@dataclass(frozen=True)
class Score:
    """One seat's row on the scoreboard."""

    seat: int
    face: Face
    kings: Cards
    others: Cards
    points: int
    total: int
    has_won: bool  # or, in the middle of a match, is in the lead


@dataclass(frozen=True)
class Ending:
    winner: str  # of the hand or the finished match, as the holder sees it: you, other or shared
    picture: str
    scores: list[Score]
    shows_count: bool  # the leftover cards decide something
    has_next_hand: bool
    has_missed_chance: bool
    is_shared: bool = False  # by several people
    earns_a_certificate: bool = False

    @property
    def winning_faces(self) -> list[Face]:
        return [score.face for score in self.scores if score.has_won]


def ending(game: Game, viewer: Viewer | None = None) -> Ending:
    position = game.position
    # In the middle of a match, the picture is about this hand.
    winners = game.winners or lowest(tuple(map(points, position.hands)))
    is_won_here = _is_any_here(game, viewer, winners)
    if game.earns_certificate:
        picture = "graduate"
    elif game.rules.target and game.winners:
        picture = "trophy" if is_won_here else "loss"
    elif position.is_blocked:
        picture = "shared" if is_won_here and len(winners) > 1 else "blocked"
    else:
        picture = "win" if is_won_here else "loss"
    scores = [_score(game, seat) for seat in range(len(game.seats))]
    is_done = bool(game.winners)
    may_retry = is_done and not (game.earns_certificate or game.is_pair)
    return Ending(
        _outcome(game.holder, winners),
        picture,
        scores,
        shows_count=(position.is_blocked and not game.earns_certificate) or bool(game.rules.target),
        has_next_hand=not is_done,
        has_missed_chance=may_retry and game.seat.notes.missed is not None,
        is_shared=game.is_shared,
        earns_a_certificate=game.earns_certificate,
    )


def announce(game: Game, viewer: Viewer | None) -> list[Step]:
    """Once the game is over, whoever draws the big button says where it leads."""
    if game.is_pair:
        return pairs.announce(game)
    named = [] if game.rules.target else _by_name(game)
    steps = _to_everyone(game, viewer, [*_who_won_the_hand(game), *named])
    if game.rules.target:
        for seat in range(len(game.seats)):
            steps += _count(game, _score(game, seat))
        if not game.winners:
            return [*steps, _who_leads(game), Step(say.NEXT_HAND)]
        result = _to_everyone(game, viewer, [_who_won_the_match(game), *_by_name(game)])
        steps += [replace(step, spots=tuple(map(_row, game.winners))) for step in result]
    if _is_any_here(game, viewer, game.winners):
        steps[-1] = replace(steps[-1], sound=Sound.WIN, cheers=(OWL,))
    steps += _a_good_sport(game)
    if game.earns_certificate:
        return [*steps, Step(real_cards.LAST_GAME_DONE, sound=Sound.WIN, cheers=(OWL,))]
    if game.seat.is_grownup:
        return steps
    notes = game.seat.notes
    steps.append(Step(praise(notes)))
    if game.last_game:
        steps.append(Step(real_cards.ANOTHER_GO))
    if notes.missed:
        steps.append(Step(say.TRY_IT_AGAIN))
    return steps


def _to_everyone(game: Game, viewer: Viewer | None, lines: list[str]) -> list[Step]:
    """In each other language around this tablet, and last in the holder's."""
    people = [game.seats[number] for number in game.seats_at(viewer)]
    others = dict.fromkeys(seat.language for seat in people if seat.language != game.seat.language)
    return [Step(line, language=each) for each in (*others, None) for line in lines]


def _is_any_here(game: Game, viewer: Viewer | None, seats: tuple[int, ...]) -> bool:
    """Everybody around the tablet sees the ending, whoever held it last."""
    return not set(seats).isdisjoint(game.seats_at(viewer))


def _a_good_sport(game: Game) -> list[Step]:
    """Whichever way it went, a bot shows her how to take it."""
    bots = [number for number, seat in enumerate(game.seats) if seat.bot]
    if not bots or game.is_shared:
        return []
    seat = next((number for number in bots if number in game.winners), bots[0])
    ways = say.SPORT_WHEN_SHE_WINS if game.holder in game.winners else say.SPORT_WHEN_SHE_LOSES
    way = ways[sum(map(len, game.position.hands)) % len(ways)]  # as good as a coin, and repeatable
    return [Step(way(bot=game.seats[seat].face), cheers=(seat_place(seat),))]


def _outcome(seat: int, winners: tuple[int, ...]) -> str:
    if seat not in winners:
        return "other"
    return "you" if len(winners) == 1 else "shared"


def _who_won_the_hand(game: Game) -> list[str]:
    winners = game.position.winners
    # With several people around the tablet, "you" would not say who.
    outcome = "other" if game.is_shared else _outcome(game.holder, winners)
    who = game.seats[winners[0]].face
    if not game.position.is_blocked:
        you = say.YOU_WENT_OUT_IN_A_MATCH if game.rules.target else say.YOU_WENT_OUT
        return [you if outcome == "you" else say.WENT_OUT(who=who)]
    if game.rules.target:
        return [say.BLOCKED_IN_A_MATCH]
    if len(winners) > 1:
        return [say.BLOCKED, say.YOU_SHARE if outcome == "shared" else say.OTHERS_SHARE]
    return [say.BLOCKED, say.YOU_HAVE_FEWEST if outcome == "you" else say.HAS_FEWEST(who=who)]


def _who_won_the_match(game: Game) -> str:
    if len(game.winners) > 1:
        return say.MATCH_IS_SHARED
    if game.holder in game.winners and not game.is_shared:
        return say.YOU_WIN_THE_MATCH
    return say.WINS_THE_MATCH(who=game.seats[game.winners[0]].face)


def _by_name(game: Game) -> list[str]:
    """Where Owl cannot say "you win"."""
    return [say.WINS(who=game.seats[seat].face) for seat in game.winners] if game.is_shared else []


def _who_leads(game: Game) -> Step:
    """The crown is on the same rows."""
    leader, *tied = game.leaders
    if tied:
        line = say.TIED
    elif leader == game.holder and not game.is_shared:
        line = say.YOU_LEAD
    else:
        line = say.LEADS(who=game.seats[leader].face)
    return Step(line, spots=tuple(map(_row, game.leaders)))


def _row(seat: int) -> str:
    return f"score-{seat}"


def _score(game: Game, seat: int) -> Score:
    hand = high_to_low(game.position.hands[seat])
    return Score(
        seat,
        game.seats[seat].face,
        kings=tuple(card for card in hand if card.is_king),
        others=tuple(card for card in hand if not card.is_king),
        points=points(hand),
        total=game.new_totals[seat],
        has_won=seat in game.leaders,
    )


def _count(game: Game, score: Score) -> list[Step]:
    """Count a seat's leftover cards aloud, lighting each one as its number is said."""
    if not score.points:
        return []
    is_hers = score.seat == game.holder and not game.is_shared
    row = _row(score.seat)
    steps = [Step(say.COUNT_YOURS if is_hers else say.COUNT_THEIRS(who=score.face), spots=(row,))]
    numbers = tuple(range(1, len(score.others) + 1))
    if score.kings and len(numbers) > 1:
        steps.append(Step(say.KINGS_COME_LAST, spots=(row,)))
    one = say.ONE_POINT if score.kings else say.ONE_CARD
    for start in range(0, len(numbers), 10):
        ten = numbers[start : start + 10]
        line = one if ten == (1,) else say.COUNT_UP(numbers=ten)
        steps.append(Step(line, spots=(row,), cues={number_word(n): f"{row}-{n}" for n in ten}))
    if score.kings:
        line = say.KING_POINTS[len(score.kings) - 1]
        steps.append(Step(line, spots=(row, f"{row}-kings")))
    return steps
