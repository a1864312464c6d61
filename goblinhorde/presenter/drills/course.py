"""One sitting of drills: the order that they come in, and what is said about the list."""

from collections.abc import Iterator

from goblinhorde.core.text import count
from goblinhorde.play.drills import Drill, Search
from goblinhorde.play.save_list import Listing
from goblinhorde.storage.drill_progress import DrillProgress, note_result, read_progress
from goblinhorde.storage.faults import BadFile

# One that is missed comes back after so many others, by when the answer has faded a little.
_BREATHER = 3


class Course:
    def __init__(self) -> None:
        self.search = Search()
        # What is wrong with the file of progress, if anything. The sitting goes on without it.
        self.fault = ""
        try:
            self.progress = read_progress()
        except BadFile as error:
            self.progress, self.fault = DrillProgress(), str(error)
        # The key of the last drill to be judged.
        self.latest, self._tried = "", 0
        self._back_at: dict[str, int] = {}

    @property
    def drills(self) -> list[Drill]:
        """The costliest first. One that was missed just now waits, and then jumps the queue."""

        def place(drill: Drill) -> tuple[int, float]:
            if (back := self._back_at.get(drill.key)) is None:
                return 0, -drill.mistake.cost
            return -1 if back <= self._tried else 1, back

        retired = set(self.progress.retired)
        return sorted((d for d, _ in self.search.found.values() if d.key not in retired), key=place)

    def save_of(self, drill: Drill) -> Listing:
        return self.search.found[drill.key][1]

    def note(self, drill: Drill, *, right: bool) -> None:
        self.latest, self._tried = drill.key, self._tried + 1
        self._back_at[drill.key] = self._tried + _BREATHER
        self.progress, self.fault = self.progress.after(drill.key, right=right), ""
        try:
            note_result(drill.key, right=right)
        except BadFile as error:
            self.fault = str(error)

    def look_again(self) -> None:
        """The saves are not as they were."""
        self.search = Search()

    def searching(self) -> Iterator[bool]:
        """It yields whether there is anything new to show, and may be dropped and begun again."""
        search, shown = self.search, None
        for _ in search.steps:
            before, shown = shown, (len(search.found), len(search.due), round(search.share, 2))
            yield shown != before

    @property
    def status(self) -> str:
        search, left = self.search, len(self.search.found.keys() - self.progress.retired)
        tally = f"{left} to do, {len(search.found) - left} retired." * bool(search.found)
        if not search.due:
            return tally
        which = f"{len(search.saves) - len(search.due) + 1} of {len(search.saves)}"
        return f"{tally} Raking through save {which}: {search.share:.0%}".lstrip()

    @property
    def why_none(self) -> str:
        search = self.search
        if search.due:
            return "Nothing embarrassing yet. Give it a moment."
        if search.found:
            return "You have put every mistake right. Go and make some new ones."
        if search.saves:
            return "No costly choice of yours was found. The chief suspects that you hid them."
        return "You have no mistakes to learn from. Fight a battle: it will not take long."

    @property
    def small_print(self) -> list[str]:
        withheld, unreadable = self.search.withheld, self.search.unreadable
        lines = (
            f"Left out until the end: {count(withheld, 'Ironman game')}." * bool(withheld),
            f"{count(unreadable, 'save')} could not be read to the end." * bool(unreadable),
            self.fault and f"Progress is not being kept. {self.fault}",
        )
        return list(filter(None, lines))
