import socket
from argparse import Namespace

from moonstep.commands import say, source
from solvers.core import InputError


def run(options: Namespace) -> None:
    source.offer_examples(options)
    try:
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        socket.create_server((options.host, options.port or 0), family=family).close()
    except OSError as error:
        raise InputError(say("cannot_listen", reason=error.strerror)) from None
    from moonstep.server import serve

    serve(options.host, options.port, browser=not options.no_browser)
