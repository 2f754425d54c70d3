"""Keeps the arcade run in its file while it lasts, and puts it in the records when it ends."""

from game.files.profile import Profile
from game.files.records import Record
from game.files.saved_run import SavedRun, remove_run, save_run


class RunStore:
    """A failed write is reported to the player, and the run goes on."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.is_saved = False
        """Whether the file holds the run as it was last given."""

    def best_score(self, run: SavedRun) -> int:
        """The record for the run's ruleset, ship and difficulty."""
        return self._profile.records.by_ladder(run.ruleset, run.ship).get(run.difficulty, Record()).score

    def save(self, run: SavedRun) -> None:
        """Any other run in the file ends here, so its score is recorded."""
        try:
            replaced, self.is_saved = save_run(run), True
        except OSError:
            replaced, self.is_saved = None, False
            self._profile.report_disk_error()
        if replaced:
            self._record(replaced, cleared=False)

    def end(self, run: SavedRun, *, cleared: bool) -> None:
        """If the records cannot be saved, the file stays: it is the only copy of the score."""
        self.is_saved = False
        if self._record(run, cleared=cleared):
            try:
                remove_run(run)
            except OSError:
                self._profile.report_disk_error()

    def _record(self, run: SavedRun, *, cleared: bool) -> bool:
        if not (run.score or run.fights_won):
            return True
        record = Record(run.score, run.fights_won, int(cleared))
        self._profile.records.add(run.ruleset, run.ship, run.difficulty, record)
        self._profile.save()
        return self._profile.records_store.is_saved
