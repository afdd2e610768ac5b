"""Contest-size answers from the library and the command, beside C++."""

import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import moonstep
from benchmarks.rig import MOONSTEP
from benchmarks.timing import JUDGES, compiled, output, ratio, row, seconds, table

SIZE = 100_000
# A child's own peak: the figure that the kernel gives its parent counts the parent's memory too.
_PEAK = "import sys, moonstep; moonstep.answer(sys.argv[1], sys.stdin.buffer.read()); "
_PEAK += "print(open('/proc/self/status').read())"


def run(seed: int, folder: Path) -> None:
    source = folder / "input"
    for name in ("game", "werewolf"):
        judge, baseline = JUDGES[name], compiled(name, folder)
        command, gains = [*MOONSTEP, "solve", name], []
        table(
            f"Contest size: {name}",
            "Shape",
            "C++",
            "`answer`",
            "Faster by",
            "`solve`",
            "10× input",
            "C++'s",
            "Its peak",
        )
        for shape in judge.shapes:
            source.write_bytes(data := judge.generate(shape, SIZE, seed, None).text().encode())
            assert moonstep.answer(name, data) == output([baseline], source) == output(command, source), shape
            theirs = seconds(partial(output, [baseline], source))
            ours = seconds(partial(moonstep.answer, name, data), 15)
            whole = seconds(partial(output, command, source), 3)
            gains.append(theirs / ours)
            source.write_bytes(data := judge.generate(shape, 10 * SIZE, seed, None).text().encode())
            tenfold = seconds(partial(moonstep.answer, name, data), 3)
            growth = ratio(tenfold, ours), ratio(seconds(partial(output, [baseline], source), 1), theirs)
            row(shape, theirs, ours, ratio(theirs, ours), whole, *growth, _peak(name, source))
        row("geometric mean", "", "", f"{geometric_mean(gains):.1f}×", "", "", "", "")

    table("The command's fixed costs", "Puzzle", "First run, compiling", "A small input", "`python -c pass`")
    for name in ("game", "werewolf"):
        judge, command = JUDGES[name], [*MOONSTEP, "solve", name, str(source)]
        source.write_text(judge.generate("random", SIZE, seed, None).text())
        first = seconds(partial(output, command, env=os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")}), 1)
        source.write_text(judge.generate("random", 20, seed, None).text())
        row(
            name, first, seconds(partial(output, command)), seconds(partial(subprocess.run, [sys.executable, "-c", ""]))
        )


def _peak(name: str, source: Path) -> str:
    found = sys.platform == "linux" and re.search(
        r"VmHWM:\s*(\d+)", output([sys.executable, "-c", _PEAK, name], source)
    )
    return f"{int(found[1]) // 1024} MB" if found else ""
