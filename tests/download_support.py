"""A server on this computer, and a catalogue in which every address is its own."""

import hashlib
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from wordlab.downloads.catalogue import DOWNLOADS, RemoteFile


class Server(ThreadingHTTPServer):
    """`fault` is "", "cut", "slow" or "silent". The last two last until `go_on` is set."""

    def __init__(self, monkeypatch):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.bodies, self.requests, self.fault, self.go_on = {}, [], "", threading.Event()
        self._monkeypatch = monkeypatch
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        for name, download in list(DOWNLOADS.items()):
            files = tuple(replace(file, origin=f"{self.url}/{file.name}") for file in download.files)
            monkeypatch.setitem(DOWNLOADS, name, replace(download, files=files))

    def offer(self, name, *bodies):
        """Serve these as a download's files, and put their sizes and hashes in the catalogue."""
        files = []
        for file, body in zip(DOWNLOADS[name].files, bodies, strict=True):
            self.bodies[f"/{file.name}"] = body
            files.append(RemoteFile(file.origin, len(body), hashlib.sha256(body).hexdigest(), file.optional))
        self._monkeypatch.setitem(DOWNLOADS, name, replace(DOWNLOADS[name], files=tuple(files)))
        return DOWNLOADS[name]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, body = self.server, self.server.bodies.get(self.path)
        server.requests.append(self.path)
        if body is None:
            return self.send_error(404)
        with suppress(ConnectionError):
            if server.fault == "silent":
                server.go_on.wait()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: len(body) // 2])
            if server.fault == "slow":
                server.go_on.wait()
            if server.fault != "cut":
                self.wfile.write(body[len(body) // 2 :])

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(monkeypatch):
    with Server(monkeypatch) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.go_on.set()
            server.shutdown()
