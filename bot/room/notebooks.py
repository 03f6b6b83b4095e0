"""Every notebook of this process, from its start until it has been delivered. A server takes notes in one at a time."""

from collections.abc import Iterator

from bot.clock import now_ms
from bot.room.notebook import Notebook


class Notebooks:
    def __init__(self) -> None:
        self._all: list[Notebook] = []
        self._taking: dict[int, Notebook] = {}

    def __iter__(self) -> Iterator[Notebook]:
        return iter(list(self._all))

    def of(self, guild_id: int) -> Notebook | None:
        """The one that still takes remarks."""
        return self._taking.get(guild_id)

    def add(self, notebook: Notebook) -> None:
        self._all.append(notebook)
        if not notebook.notes.ended_ms:
            self._taking[notebook.notes.guild_id] = notebook

    def end(self, guild_id: int) -> None:
        if notebook := self.of(guild_id):
            notebook.end(now_ms())

    def shut(self, notebook: Notebook) -> None:
        """It takes no more remarks."""
        if self.of(notebook.notes.guild_id) is notebook:
            del self._taking[notebook.notes.guild_id]

    def drop(self, notebook: Notebook) -> None:
        self.shut(notebook)
        self._all.remove(notebook)
        notebook.drop()
