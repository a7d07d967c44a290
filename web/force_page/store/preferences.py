"""The player's choices. A restore adds only those that have not been made here."""

from force_page.store.collection import Texts


class Preferences(Texts):
    prefix = "setting:"

    def __getitem__(self, name: str) -> str:
        return self.text(name) or ""

    def __setitem__(self, name: str, value: str) -> None:
        if value == self[name]:
            return
        if value:
            self._write(name, value)
        else:
            self.remove(name)

    def names(self, prefix: str) -> set[str]:
        return {key for key in self.keys() if key.startswith(prefix)}
