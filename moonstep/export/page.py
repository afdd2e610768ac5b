"""The player and one scene, as a web page that needs no server."""

from html import escape
from urllib.parse import quote

from moonstep.player.modules import PREFIX, sources
from moonstep.scene.scenes import as_json
from moonstep.scene.schema import Cue, Scene
from moonstep.scene.theme import DARK, LIGHT

_UNESCAPED = " !$&'()*+,/:;=>?@[]^`{|}"  # base64 would make the page a third larger


def page(scene: Scene, title: str, cue: Cue) -> str:
    imports = {
        PREFIX + name: "data:text/javascript;charset=utf-8," + quote(source, _UNESCAPED + '"')
        for name, source in sources().items()
        if not name.startswith("host/")
    }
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
<main><h1>{escape(title)}</h1></main>
<script type="application/json" id="scene">{data}</script>
<script type="importmap">{as_json({"imports": imports})}</script>
<script type="module">
import {{ Player }} from "{PREFIX}player.js";
new Player(document.querySelector("main")).load(...JSON.parse(document.getElementById("scene").textContent));
</script>
</html>
"""
