"""Files that a command writes. A bad path is found before the work, and a failure leaves the old file whole."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from moonstep.commands import say
from solvers.core import InputError


def check(*paths: Path) -> None:
    for path in paths:
        folder = path.resolve().parent
        if path.is_dir() or not (path.exists() or folder.is_dir()):
            raise InputError(say("bad_path", name=str(path)))
        needed = [path] if _is_device(path) else [folder, *[path] * path.exists()]
        if not all(os.access(part, os.W_OK) for part in needed):
            raise InputError(say("read_only", name=str(path)))
        if not _is_device(path):
            with _naming(path), _beside(path) as trial:
                trial.touch()


def write(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all have been written."""
    with ExitStack() as stack:
        ready = {}
        for path, data in files.items():
            with _naming(path):
                ready[path] = path if _is_device(path) else stack.enter_context(_beside(path))
                ready[path].write_bytes(data)
        for path, written in ready.items():
            with _naming(path):
                if path.is_file():
                    shutil.copymode(path, written)
                if written != path:
                    written.replace(path.resolve())


def check_folder(folder: Path) -> None:
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not (existing.is_dir() and os.access(existing, os.W_OK)):
        raise InputError(say("not_a_folder", name=str(existing)))


def write_folder(folder: Path, files: Mapping[str, bytes], kind: str) -> None:
    """Replace those of this kind that were written there, by the list that was left with them, and touch no others."""
    record = folder / f".moonstep-{kind}"
    listed = record.read_text("utf-8", "replace").split() if record.is_file() else []
    own = {name for name in listed if re.fullmatch(r"(\w+/)?\w[\w.-]*", name)}
    for name in files:
        if name not in own and (folder / name).exists(follow_symlinks=False):
            raise InputError(say("not_ours", name=str(folder / name)))
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    write({record: "\n".join(sorted({*own, *files})).encode()})  # first, in case this is cut short
    write({folder / name: data for name, data in files.items()})
    for name in own - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # unless it has something left in it
            (folder / name).parent.rmdir()
    write({record: "\n".join(files).encode()})


def _is_device(path: Path) -> bool:
    """Such as /dev/stdout, which must not be replaced."""
    return path.exists() and (
        not path.is_file() or path.absolute().is_relative_to("/dev/fd") or path.parent == Path("/dev")
    )


@contextmanager
def _beside(path: Path) -> Iterator[Path]:
    temporary = path.resolve().with_name(f".moonstep-{secrets.token_hex(4)}")
    try:
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(say("cannot_write", name=str(path), reason=error.strerror)) from None
