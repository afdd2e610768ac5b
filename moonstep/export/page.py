"""Web pages that need no server: one that is a file by itself, and the frame of the static site's."""

import gzip
from base64 import b64encode
from functools import cache
from pathlib import Path

from markupsafe import Markup

from moonstep.export import say
from moonstep.export.display import Display
from moonstep.export.markup import Macros, colours
from moonstep.player.modules import PREFIX, early_script, sources
from moonstep.scene.scenes import as_json

_FOLDER = Path(__file__).parent
_MACROS = Macros(_FOLDER / "page.html", say)

# An import map of data: addresses gives each module its own scope, and works from a file.
_START = f"""async (modules) => {{
  const addressOf = (source) => "data:text/javascript;charset=utf-8," + encodeURIComponent(source);
  const imports = Object.fromEntries(modules.map(([name, source]) => [name, addressOf(source)]));
  const map = Object.assign(document.createElement("script"), {{ type: "importmap" }});
  map.textContent = JSON.stringify({{ imports }});
  document.head.append(map);
  await import("{PREFIX}standalone.js");
}}"""
_UNPACK = """new Response(new Blob([Uint8Array.from(atob("PACKED"), (letter) => letter.charCodeAt(0))])
  .stream().pipeThrough(new DecompressionStream("gzip"))).json()"""


def _modules() -> str:
    return as_json([(PREFIX + name, source) for name, source in sources().items() if not name.startswith("host/")])


def shared_script() -> str:
    """The player as one file that many pages load. It is left for their host to compress."""
    return f"({_START})({_modules()});\n"


@cache
def _own_script() -> Markup:
    packed = b64encode(gzip.compress(_modules().encode(), 6, mtime=0)).decode()
    return Markup(f"{_UNPACK.replace('PACKED', packed)}.then({_START});")


def displayed(display: Display, lang: str, links: Markup | None = None) -> Markup:
    return _MACROS.render("display", lang, display=display, links=links)


def page(title: str, lang: str, body: Markup, data: object, style: str = "", script: str | None = None) -> str:
    """`script` is the address of the shared one. Without it, the page has its own."""
    return str(
        _MACROS.render(
            "page",
            lang,
            title=title,
            body=body,
            data=Markup(as_json(data).replace("<", "\\u003c")),
            style=Markup(colours() + (_FOLDER / "page.css").read_text("utf-8") + style),
            early=Markup(early_script()),
            script=script,
            own_script=None if script else _own_script(),
        )
    )


def single_page(display: Display, lang: str) -> str:
    return page(display.title, lang, displayed(display, lang), display.tabs)
