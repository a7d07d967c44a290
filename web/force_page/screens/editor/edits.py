"""The editor's undo and redo."""

from typing import NamedTuple

from force_page.screens.editor.composition import Composition

_MOST_KEPT = 200


class Edits(NamedTuple):
    """The other compositions are kept as text, which is how a draft holds them."""

    present: Composition = Composition()
    past: tuple[str, ...] = ()
    future: tuple[str, ...] = ()

    def then(self, composition: Composition) -> "Edits":
        if composition == self.present:
            return self
        return Edits(composition, (*self.past, self.present.write())[-_MOST_KEPT:])

    def undone(self) -> "Edits":
        earlier = Composition.read(self.past[-1]) if self.past else None
        if earlier is None:
            return self._replace(past=self.past[:-1])
        return Edits(earlier, self.past[:-1], (*self.future, self.present.write()))

    def redone(self) -> "Edits":
        return self._reversed().undone()._reversed()

    def _reversed(self) -> "Edits":
        return Edits(self.present, self.future, self.past)
