"""Starting the server, and what it serves beside the pages."""

import gzip
import hashlib
import socket
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from itertools import product

import psutil
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp
from streamlit import net_util

from moonstep.folders import SITE
from moonstep.player import modules
from solvers.words import LANGUAGES

PLAYER = "/player"


def serve(host: str, port: int | None, browser: bool) -> None:
    from streamlit.web import cli

    options = {"server.address": host, "server.port": port, "server.headless": None if browser else "true"}
    flags = [f"--{name}={value}" for name, value in options.items() if value is not None]
    cli.main(["run", str(SITE / "app.py"), *flags], prog_name="streamlit")


def local_address() -> str | None:
    """This machine's address on its own network."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    cards = (card for name, cards in psutil.net_if_addrs().items() if name in running for card in cards)
    addresses = (card.address for card in cards if card.family == socket.AF_INET)
    return next((address for address in addresses if not address.startswith(("127.", "169.254."))), None)


# Streamlit would find these by asking outside hosts.
vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=local_address)


@cache
def player_folder() -> str:
    """Its name changes with the player's code, so a browser may keep what is in it for good."""
    return f"{PLAYER}/{hashlib.sha256(str(modules.sources()).encode()).hexdigest()[:12]}"


@cache
def _packed(name: str) -> bytes:
    return gzip.compress(modules.with_relative_imports(name).encode(), 6, mtime=0)


def _module(request: Request) -> Response:
    if (name := request.path_params["name"]) not in modules.sources():
        return Response(status_code=404)
    headers = {"Content-Encoding": "gzip", "Cache-Control": "max-age=31536000, immutable"}
    return Response(_packed(name), media_type="text/javascript", headers=headers)


def _without_dialogs(app: ASGIApp) -> ASGIApp:
    """When the server stops, Streamlit's dialog would cover a player that still works. Only this setting stops it."""
    settings = JSONResponse({"allowedOrigins": [], "useExternalAuthToken": False, "blockErrorDialogs": True})
    return lambda scope, *rest: (settings if scope.get("path") == "/_stcore/host-config" else app)(scope, *rest)


ROUTES = [Route(PLAYER + "/{version}/{name:path}", _module)]
MIDDLEWARE = [Middleware(_without_dialogs)]


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    threading.Thread(target=_warm_up, daemon=True).start()
    yield


def _warm_up() -> None:
    """What the first visitor would wait for is done while their browser loads."""
    from moonstep.course import articles, chapters
    from moonstep.workspace import jobs
    from moonstep.workspace.addresses import InApp

    for lang in LANGUAGES:
        articles.home_article(lang, InApp(lang))
    jobs.warm_up()
    for lang, name in product(LANGUAGES, chapters.chapters()):
        articles.chapter_article(name, lang, InApp(lang))
