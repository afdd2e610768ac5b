"""The player's ES modules, by name. They import each other by bare names, which each way of serving them resolves."""

import json
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

PREFIX = "player/"
_FOLDER = Path(__file__).parent


@cache
def sources() -> dict[str, str]:
    own = {path.relative_to(_FOLDER).as_posix(): path.read_text("utf-8") for path in sorted(_FOLDER.rglob("*.js"))}
    style = (_FOLDER / "player.css").read_text("utf-8")
    return own | {"vis.js": _vis_network(), "style.js": f"export default {json.dumps(style)};"}


def _vis_network() -> str:
    """As pyvis ships it, which is as a CommonJS script."""
    path = Path(str(distribution("pyvis").locate_file("pyvis/lib/vis-9.1.2/vis-network.min.js")))
    script = path.read_text("utf-8").partition("//# sourceMappingURL")[0]
    wrapped = f"(function (exports, module, define) {{\n{script}\n}}).call(globalThis, vis, {{}});"
    return f"const vis = {{}};\n{wrapped}\nexport const {{ DataSet, Network }} = vis;\n"


def early_script() -> str:
    """A classic script, which a page runs before it has fetched any module."""
    return sources()["early.js"]


def with_relative_imports(name: str) -> str:
    """For a server. A page that is one file uses an import map."""
    return sources()[name].replace(f'"{PREFIX}', '"' + ("../" * name.count("/") or "./"))
