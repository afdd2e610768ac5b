"""The player's files as one script, and as one page that needs no server."""

import json
import re
from collections.abc import Mapping
from functools import cache
from graphlib import TopologicalSorter
from html import escape
from importlib.metadata import distribution
from pathlib import Path

FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)


@cache
def script() -> str:
    """One module: vis-network as pyvis ships it, then each of ours after those that it imports."""
    vis = Path(str(distribution("pyvis").locate_file("pyvis/lib/vis-9.1.2/vis-network.min.js"))).read_text("utf-8")
    sources = {path.name: path.read_text("utf-8") for path in sorted(FOLDER.glob("*.js"))}
    order = TopologicalSorter({name: _IMPORT.findall(source) for name, source in sources.items()}).static_order()
    vis = re.sub(r"//# sourceMappingURL=.*", "", vis)
    return "\n".join(
        [
            f"const vis = {{}};\n(function (exports, module, define) {{\n{vis}\n}}).call(globalThis, vis, {{}});",
            f"const STYLE = {json.dumps((FOLDER / 'player.css').read_text('utf-8'))};",
            *(_IMPORT.sub("", sources[name]) for name in order),
        ]
    )


def page(scene: Mapping[str, object], title: str, cue: Mapping[str, object]) -> str:
    data = json.dumps([scene, cue], ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="{scene["lang"]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>
:root {{ color-scheme: light dark; font-family: system-ui, sans-serif; background: light-dark(#fff, #0e1117); }}
body {{ margin: 8px 12px; --player-height: calc(100dvh - 50px); }}
h1 {{ font-size: 18px; line-height: 28px; margin: 0 0 6px; overflow-wrap: anywhere; }}
</style>
<main><h1>{escape(title)}</h1></main>
<script type="application/json" id="scene">{data}</script>
<script type="module">
{script()}
new Player(document.querySelector("main")).load(...JSON.parse(document.getElementById("scene").textContent));
</script>
</html>
"""
