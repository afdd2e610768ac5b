"""A school's proxy, on loopback: it forwards one path and refuses all others. /frame is a page with the app in it."""

import re
import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


@contextmanager
def proxy(port, prefix, strips):
    """Gives its own address, and the paths that it has refused."""
    refused = []

    class Handler(BaseRequestHandler):
        def handle(self):
            head = b""
            while b"\r\n\r\n" not in head and (part := self.request.recv(65536)):
                head += part
            path = head.split(b" ")[1].decode() if head else "/favicon.ico"
            if path.startswith(f"{prefix}/"):
                with suppress(OSError):
                    self.forward(head.replace(prefix.encode(), b"", 1) if strips else head)
                return
            refused.extend([path] * (path not in ("/frame", "/favicon.ico")))
            page = f'<iframe src="{prefix}/" style="width:1260px;height:700px"></iframe>'
            status = "200 OK" if path == "/frame" else "404 Not Found"
            self.request.sendall(f"HTTP/1.0 {status}\r\nContent-Type: text/html\r\n\r\n{page}".encode())

        def forward(self, head):
            with socket.create_connection(("127.0.0.1", port)) as server:
                server.sendall(re.sub(rb"(?i)connection: keep-alive", b"Connection: close", head))
                ends = {server: self.request, self.request: server}
                while data := (ready := select.select(list(ends), [], [])[0][0]).recv(65536):
                    ends[ready].sendall(data)

    class Server(ThreadingTCPServer):
        daemon_threads, request_queue_size = True, 128

    with Server(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_address[1]}", refused
        listening.shutdown()
