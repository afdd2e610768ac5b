"""The player and one scene, as a web page that needs no server."""

import gzip
from base64 import b64encode
from functools import cache
from html import escape

from moonstep.player.modules import PREFIX, early_script, sources
from moonstep.scene.scenes import as_json
from moonstep.scene.schema import Cue, Scene
from moonstep.scene.theme import DARK, LIGHT

# An import map of data: addresses gives each module its own scope, and works from a file.
_START = f"""(async () => {{
  const textOf = (id) => document.getElementById(id).textContent;
  const packed = new Blob([Uint8Array.from(atob(textOf("modules")), (letter) => letter.charCodeAt(0))]);
  const modules = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
  const addressOf = (source) => "data:text/javascript;charset=utf-8," + encodeURIComponent(source);
  const imports = Object.fromEntries(modules.map(([name, source]) => [name, addressOf(source)]));
  const map = Object.assign(document.createElement("script"), {{ type: "importmap" }});
  map.textContent = JSON.stringify({{ imports }});
  document.head.append(map);
  const {{ Player }} = await import("{PREFIX}player.js");
  new Player(document.querySelector("main")).load(...JSON.parse(textOf("scene")));
}})();"""


@cache
def _packed_modules() -> str:
    modules = [(PREFIX + name, source) for name, source in sources().items() if not name.startswith("host/")]
    return b64encode(gzip.compress(as_json(modules).encode(), 6, mtime=0)).decode()


def page(scene: Scene, title: str, cue: Cue) -> str:
    data = as_json([scene, cue]).replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="{scene["lang"]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>
:root {{ color-scheme: light dark; font-family: system-ui, sans-serif; }}
:root {{ background: light-dark({LIGHT["paper"]}, {DARK["paper"]}); }}
body {{ margin: 8px 12px; --player-height: calc(100dvh - 50px); }}
h1 {{ font-size: 18px; line-height: 28px; margin: 0 0 6px; overflow-wrap: anywhere; }}
</style>
<script>{early_script()}</script>
<main><h1>{escape(title)}</h1></main>
<script type="application/json" id="scene">{data}</script>
<script type="application/gzip" id="modules">{_packed_modules()}</script>
<script>{_START}</script>
</html>
"""
