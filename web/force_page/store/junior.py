"""How far this player has come in Junior."""

from force_page.store.progress import Progress


class JuniorProgress(Progress[int]):
    """One entry holds the number of the highest grade won."""

    prefix = "setting:junior"

    def parse(self, text: str) -> int:
        if (grade := int(text)) < 0:
            raise ValueError("no such grade")
        return grade

    def spell(self, value: int) -> str:
        return str(value)

    def merge(self, ours: int, theirs: int) -> int:
        return max(ours, theirs)

    @property
    def highest_won(self) -> int:
        return self.get("") or 0

    def mark_won(self, grade: int) -> None:
        """A later grade, which only a link leads to, skips nothing."""
        if grade == self.highest_won + 1:
            self.add("", grade)
