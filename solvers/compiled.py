"""What the compiled paths share. Importing this loads numba, so only large input does."""

import logging
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, event
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic
from numpy.typing import NDArray

__all__ = [
    "THREADS",
    "Ints",
    "Words",
    "each",
    "inlined",
    "kernel",
    "leading_zeros",
    "load",
    "prefetch",
    "read_number",
    "trailing_zeros",
    "windows",
]

type Ints = NDArray[np.int32]
type Words = NDArray[np.uint64]

THREADS = min(os.process_cpu_count() or 1, 8)
_POOL = ThreadPoolExecutor(max(THREADS - 1, 1))


class _Announcer(event.Listener):  # type: ignore[misc]
    """Says once that numba is compiling. It stays silent when the machine code comes from the cache."""

    said = False
    is_kept = True

    def on_start(self, compiling: event.Event) -> None:
        if not self.said and compiling.data["dispatcher"].py_func.__module__.startswith("solvers."):
            self.said = True
            when = "once" if self.is_kept else "on every run, since there is no folder to keep it in"
            logging.getLogger("solvers").info(
                f"Compiling the fast solver. This takes a few seconds, and happens {when}."
            )

    def on_end(self, compiling: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())


def kernel[Function: Callable[..., object]](function: Function) -> Function:
    # numba's own `parallel` can abort the process when two threads call it, so kernels free the GIL for `each`.
    try:
        return cast("Function", numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:  # there is nowhere to write its cache, so each run compiles
        _Announcer.is_kept = False
        return cast("Function", numba.njit(nogil=True)(function))


def inlined[Function: Callable[..., object]](function: Function) -> Function:
    """A part of a kernel. It is pasted into its caller, since a call would count references to each array."""
    return cast("Function", numba.njit(inline="always")(function))


def _prefetch(typing: object, array: object, index: object) -> tuple[object, object]:
    """Ask for `array[index]` ahead of its use. Past the cache's size, waiting for memory is most of the work."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        index = context.cast(builder, arguments[1], signature.args[1], numba.intp)
        address = builder.bitcast(builder.gep(data, [index]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [address.type, *[cgutils.int32_t] * 3])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [address, *map(cgutils.int32_t, (0, 3, 1))])  # to read, to keep, and as data

    return numba.void(array, index), generate


prefetch: Callable[[object, object], None] = intrinsic(_prefetch)


def each[Item, Result](function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """On all cores. The caller takes a share, since it is awake already."""
    own = len(items) // THREADS
    others = _POOL.map(function, items[own:])
    return [*map(function, items[:own]), *others]


def windows(data: bytes) -> Words:
    """The eight bytes that begin at each offset of `data`, as one word, without a copy."""
    data = data.ljust(8)
    return np.ndarray(len(data) - 7, "<u8", data, strides=(1,))


@kernel
def load(text: Words, at: int) -> np.uint64:
    """The eight bytes at an offset, with zeros past the end."""
    last = len(text) - 1
    if at <= last:
        return np.uint64(text[np.uint64(at)])
    return np.uint64(text[last] >> np.uint64(8 * (at - last))) if at - last < 8 else np.uint64(0)


@kernel
def read_number(word: np.uint64) -> tuple[int, int]:
    """The number that a word begins with and its length, all digits at once. Eight digits give a length of 0."""
    digits = word ^ np.uint64(0x3030303030303030)
    others = ((digits + np.uint64(0x7676767676767676)) | digits) & np.uint64(0x8080808080808080)
    length = np.int64(trailing_zeros(others) >> np.uint64(3)) & 7
    value = digits << np.uint64((64 - 8 * length) & 63)
    value = (value * np.uint64(10) + (value >> np.uint64(8))) & np.uint64(0x00FF00FF00FF00FF)
    value = (value * np.uint64(100) + (value >> np.uint64(16))) & np.uint64(0x0000FFFF0000FFFF)
    value = (value * np.uint64(10000) + (value >> np.uint64(32))) & np.uint64(0xFFFFFFFF)
    return int(np.int64(value)), int(length)
