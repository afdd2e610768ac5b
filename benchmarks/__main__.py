"""Time every feature from a fresh seed, and print Markdown tables. docs/speed.md gives the method."""

import argparse
import os
import platform
import tempfile
from pathlib import Path
from random import randrange

from benchmarks import classroom, contest, features, page, rules, site, waits

PARTS = {
    "contest": contest.run,
    "page": page.run,
    "features": features.run,
    "rules": rules.run,
    "site": site.run,
    "waits": waits.run,
    "classroom": classroom.run,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", choices=PARTS, help="default: all")
parser.add_argument("--seed", type=int, default=randrange(1_000_000))
options = parser.parse_args()
print(f"Seed {options.seed}; {platform.machine()}, {os.process_cpu_count()} cores; Python {platform.python_version()}")
for part in options.parts or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        PARTS[part](options.seed, Path(folder))
