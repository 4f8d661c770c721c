"""The nginx configuration of the hosting page, in a real nginx, with TLS and a WebSocket."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.clients import create, finish_match, ok
from tests.server.running import Server
from tests.support import ROOT

NAME = "games.example.org"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl"),
]


@contextmanager
def nginx(folder, upstream):
    """Gives the port, once nginx listens on it."""
    certificate = ["-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={NAME}"]
    files = ["-keyout", f"{NAME}.key", "-out", f"{NAME}.pem", "-addext", f"subjectAltName=DNS:{NAME}"]
    subprocess.run(["openssl", "req", *certificate, *files], cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/host/hosting.md").read_text("utf-8"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8642", f":{upstream}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};\n" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {scratch}{site.replace('/etc/ssl', str(folder))} }}"
    )
    with subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            while not (folder / "pid").exists():  # written after its sockets are opened
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield port
        finally:
            process.kill()


def test_a_match_is_played_through_nginx(tmp_path):
    flags = ["--public-host", NAME, "--log-requests"]
    with Server(tmp_path / "data", *flags, seed=7) as server, nginx(tmp_path, server.port) as port:
        tls = ssl.create_default_context(cafile=tmp_path / f"{NAME}.pem")
        headers = {"Host": NAME, "Origin": f"https://{NAME}"}
        by_name = {"request": [lambda request: request.extensions.update(sni_hostname=NAME)]}
        url = f"https://127.0.0.1:{port}"
        with httpx.Client(
            base_url=url, verify=tls, headers=headers, event_hooks=by_name, trust_env=False, timeout=60
        ) as client:
            assert ok(client.get("/api/health"))["status"] == "ok"
            assert client.get("/").status_code == 200
            assert client.get("/", headers={"Origin": "https://evil.example"}).status_code == 403
            assert "empty" in client.post("/api/records", content=b" " * 2_000_000).json()["detail"]
            ana = create(client, ["human", "human"], rules={"target": 10})
            assert ana.do("/invite")["url"].startswith(f"https://{NAME}/t/{ana.id}#invite=")
            ben = ana.guest()
            line = socket.create_connection(("127.0.0.1", port))
            live = f"wss://{NAME}/api/tables/{ben.id}/live"
            with connect(live, sock=line, ssl=tls, origin=headers["Origin"], max_queue=None) as pushes:
                pushes.send(ben.token)
                assert json.loads(pushes.recv(60))["seat"] == 1
                final = finish_match(ana, ben)
                while (state := json.loads(pushes.recv(60)))["winner"] is None:
                    pass
    assert state["scores"] == final["scores"]
    logs = (tmp_path / "access.log").read_text() + server.output
    assert ana.id in logs
    assert not any(secret in logs for secret in (ana.token, ben.token, ana.invite))
