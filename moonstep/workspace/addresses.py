"""How one page of the app links to another."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode


@dataclass(frozen=True)
class InApp:
    """The address is relative, since the app may be under any path. It has the language, for a new tab."""

    lang: str

    def __call__(self, page: str, query: Mapping[str, str]) -> str:
        return f"./{page}?{urlencode({**query, 'lang': self.lang})}"
