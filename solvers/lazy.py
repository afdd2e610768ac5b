"""Libraries that load on first use, since importing one costs more than most commands' own work."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["np", "nx"]


class _Lazy:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self._module), name)


if TYPE_CHECKING:
    import networkx as nx
    import numpy as np
else:
    nx, np = _Lazy("networkx"), _Lazy("numpy")
