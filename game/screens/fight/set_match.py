"""The screen of a match that is part of a set."""

from game.duel.arena import WIDTH
from game.files.profile import Profile
from game.modes.match import RecordedMatch
from game.modes.sets import SetScore
from game.screens.common.screen import Screen, Ui
from game.screens.common.set_score import paint_score
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.seats import Seats
from game.screens.fight.set_won import SetWon
from game.view.ui.canvas import HUD

_SCORE_Y, _SCORE_SIZE = 402, 10


class SetMatch(MatchScreen):
    """The HUD shows the score at which the match started."""

    shows_final_blow = True
    ceiling = _SCORE_Y - 9

    def __init__(self, ui: Ui, profile: Profile, match: RecordedMatch, seats: Seats, score: SetScore) -> None:
        super().__init__(ui, profile, match, seats)
        self.add_layer(HUD).show(paint_score, score, WIDTH / 2, _SCORE_Y, _SCORE_SIZE)

    @property
    def score(self) -> SetScore:
        """With this match, once it counts."""
        raise NotImplementedError

    def before_results(self) -> list[Screen]:
        screens, winner = super().before_results(), self.score.winner
        return screens if winner is None else [*screens, SetWon(self, self.score, winner)]
