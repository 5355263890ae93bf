"""A corpus's documents: where each lies in the ids and in the original text, and its fields."""

from dataclasses import dataclass

import numpy as np

from wordlab.corpus.fields import Field, Group


@dataclass(eq=False)
class Documents:
    """Document d is ids[id_bounds[d] : id_bounds[d + 1]], which is whole sentences or nothing.

    Only the last three attributes ever change. Each is replaced whole, so any thread may read them.
    """

    id_bounds: np.ndarray  # int64 (D + 1,)
    text_bounds: np.ndarray  # int64 (D + 1,)
    text: np.ndarray  # UTF-8, as the readers gave it; each document ends with an empty line
    files: Field  # without the folders that all of them share
    places: Field  # in the file, such as a row's number
    fields: dict[str, Field]
    groups: tuple[Group, ...] = ()
    metadata: str = ""  # the path of the table that some of the fields came from

    def __len__(self) -> int:
        return len(self.id_bounds) - 1

    def name(self, document: int) -> str:
        file, place = self.files[document], self.places[document]
        return f"{file}:{place}" if file and place else file or place

    def text_of(self, document: int) -> str:
        return self.quote(*self.text_bounds[document : document + 2]).rstrip("\n")

    def quote(self, start: int, stop: int) -> str:
        """The text between two bytes, less any character that they cut."""
        return self.text[start:stop].tobytes().decode(errors="ignore")

    def members(self, group: Group | None) -> np.ndarray:
        """The numbers of a group's documents, or of all."""
        held = np.ones(len(self), bool)
        for condition in group.conditions if group else ():
            held &= condition.holds(self.fields)
        return np.flatnonzero(held)
