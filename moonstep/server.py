"""Starting the server, and what it serves beside the pages."""

import asyncio
import gc
import gzip
import hashlib
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from itertools import product

import streamlit as st
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp
from streamlit import config, net_util
from streamlit.runtime.scriptrunner import get_script_run_ctx

from moonstep.addresses import own_addresses
from moonstep.folders import SITE
from moonstep.player import modules
from moonstep.workspace.pool import Pool
from solvers.words import LANGUAGES

PLAYER = "player"
FORGOTTEN_AFTER = 40  # seconds without its tab, for a session. A tab that comes back later brings its work with it
HOST_CONFIG = "/_stcore/host-config"
HOST_SETTINGS = {"useExternalAuthToken": False, "blockErrorDialogs": True}


def serve(host: str, port: int | None, browser: bool) -> None:
    from streamlit.web import cli

    options = {"server.address": host, "server.port": port, "server.headless": None if browser else "true"}
    flags = [f"--{name}={value}" for name, value in options.items() if value is not None]
    cli.main(["run", str(SITE / "app.py"), *flags], prog_name="streamlit")


# Streamlit would find these by asking outside hosts.
vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: next(iter(own_addresses()), None))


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
    settings = JSONResponse({"allowedOrigins": st.get_option("client.allowedOrigins"), **HOST_SETTINGS})
    return lambda scope, *rest: (settings if scope.get("path", "").endswith(HOST_CONFIG) else app)(scope, *rest)


ROUTES = [Route(f"/{{prefix:path}}{PLAYER}/{{version}}/{{name:path}}", _module)]  # under any server.baseUrlPath
MIDDLEWARE = [Middleware(_without_dialogs)]


@cache
def pool() -> Pool:
    return Pool("moonstep.workspace.jobs")


_last_seen: dict[str, float] = {}  # for each session


def note_session() -> None:
    if context := get_script_run_ctx():
        _last_seen[context.session_id] = time.monotonic()


async def _forget_closed_tabs() -> None:
    """Streamlit would keep their work, and their uploads, for as long as nobody else comes."""
    while True:
        await asyncio.sleep(FORGOTTEN_AFTER / 8)
        now, runtime = time.monotonic(), st.runtime.get_instance()
        _last_seen.update({session: now for session in list(_last_seen) if runtime.is_active_session(session)})
        if closed := [session for session, seen in list(_last_seen.items()) if now - seen > FORGOTTEN_AFTER]:
            for session in closed:
                runtime.close_session(session)
                del _last_seen[session]
            gc.collect()


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    config.set_option("runner.postScriptGC", False)  # a full collection after each run holds back its reply by 80 ms
    workers, forgetting = pool(), asyncio.create_task(_forget_closed_tabs())
    threading.Thread(target=_warm_up, daemon=True).start()
    try:
        yield
    finally:
        forgetting.cancel()
        workers.close()


def _warm_up() -> None:
    """What the first visitor would wait for is done while their browser loads."""
    from moonstep.course.chapters import chapters
    from moonstep.workspace.learning import article

    for chapter, lang in product((None, *chapters()), LANGUAGES):
        article(chapter, lang)
