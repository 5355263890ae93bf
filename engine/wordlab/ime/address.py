"""Web and e-mail addresses that are typed in the midst of Chinese."""

import re

from wordlab.ime.keys import Edit, Key

_PART = re.compile(r"[\w.@:/?=&%#~+-]", re.ASCII)
_CERTAIN = re.compile(r"(?:www\.|(?:https?|ftp|mailto):|.*[^\W_]@|.*\w\.(?:com|org|gov|net))\Z", re.ASCII)
_LONGEST = 200


class Address:
    """The latest run of keys that could be an address, and what it wrote.

    Once it is plainly one, the keys type themselves. By then its beginning may have been converted, as
    zhang.san@ is to 张。san@, and the keys as they were typed are offered in place of that.
    """

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.keys = self.written = ""
        self.certain = False

    def takes(self, key: Key | str) -> bool:
        """Whether this key is to type itself."""
        return _is_part(key) and (self.certain or bool(_CERTAIN.match(f"{self.keys}{key}")))

    def note(self, key: Key | str, edit: Edit | None) -> None:
        """After each key. With no edit, the key was the editor's own."""
        if _is_part(key) and len(self.keys) < _LONGEST and not (edit and edit.erase_before):
            self.certain = self.takes(key)
            self.keys += str(key)
            self.written += edit.text if edit else str(key)
        elif key is Key.BACKSPACE and self.keys and (edit == Edit() or self.certain):
            self.keys, self.written = self.keys[:-1], self.written if edit else self.written[:-1]
            self.certain = any(_CERTAIN.match(self.keys[:end]) for end in range(len(self.keys) + 1))
        else:
            self.clear()


def _is_part(key: Key | str) -> bool:
    return isinstance(key, str) and bool(_PART.fullmatch(key))
