"""A real server that starts in a moment, as a copy of a process that has loaded the product already.

Each one is a process of its own, which runs the command and keeps no state from another. It differs
from the product in one header: a browser may keep the page's files. Asking again for each of some sixty
is most of what a load costs.
"""

import multiprocessing
import os
import sys
from unittest.mock import patch

from starlette.datastructures import MutableHeaders

from benchmarks import serving
from block_dominoes.server.app import create_app
from block_dominoes.server.process import running
from block_dominoes.terminal.app import main


class Server(serving.Server):
    def _launch(self, arguments):
        if sys.platform != "linux":  # elsewhere a copy of a process is unsafe, or cannot be made
            return super()._launch(arguments)
        return _Copy(arguments, self._env)


class _Copy:
    """As much of `subprocess.Popen` as a `Server` needs."""

    def __init__(self, arguments, env):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.browser.preloaded"])
        reading, writing = context.Pipe(duplex=False)
        with reading, writing:
            self._process = context.Process(target=_run, args=(arguments, env, writing), daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()), encoding="utf-8")
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise TimeoutError("the server did not stop")
        return self._process.exitcode


def _run(arguments, env, output):
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    sys.stdout = sys.stderr = os.fdopen(1, "w", buffering=1, encoding="utf-8")
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    with patch.object(running, "create_app", _app_whose_files_are_kept):
        main()


def _app_whose_files_are_kept(*arguments):
    app = create_app(*arguments)
    app.add_middleware(_letting_files_be_kept)
    return app


def _letting_files_be_kept(app):
    async def serve(scope, receive, send):
        async def send_to_keep(message):
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["cache-control"] = "max-age=3600"
            await send(message)

        await app(scope, receive, send_to_keep if scope.get("path", "").startswith("/static/") else send)

    return serve
