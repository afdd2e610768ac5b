"""Libraries that load on first use, since importing one costs more than most commands' own work."""

import logging
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["can_compile", "np", "nx"]


class _Lazy:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self._module), name)


@cache
def can_compile() -> bool:
    """Asked for large input only. numba has no wheel for some machines, which take the plain path."""
    try:
        import_module("solvers.compiled")
    except ImportError:
        notice = "numba is not installed, so large input takes the plain solver: seconds, or minutes for 500 queries."
        logging.getLogger("solvers").warning(notice)
        return False
    return True


if TYPE_CHECKING:
    import networkx as nx
    import numpy as np
else:
    nx, np = _Lazy("networkx"), _Lazy("numpy")
