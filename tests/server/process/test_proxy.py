"""The Caddyfile, and the hosting page's nginx configuration: for real, with TLS and a WebSocket."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.clients import create, finish_match, ok
from tests.server.running import Server
from tests.support import ROOT

NAME = "games.example.org"
PASSPHRASE = "open-sesame"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

pytestmark = pytest.mark.slow


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def nginx(folder, upstream):
    """Gives the port, once nginx listens on it, and the certificate to trust."""
    certificate = ["-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={NAME}"]
    files = ["-keyout", f"{NAME}.key", "-out", f"{NAME}.pem", "-addext", f"subjectAltName=DNS:{NAME}"]
    subprocess.run(["openssl", "req", *certificate, *files], cwd=folder, check=True, capture_output=True)
    port = free_port()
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
            yield port, folder / f"{NAME}.pem"
        finally:
            process.kill()


@contextmanager
def caddy(folder, upstream):
    """As `nginx`. Caddy signs its own certificate, in place of asking for a public one."""
    port, site = free_port(), (ROOT / "deploy/Caddyfile").read_text("utf-8").replace(":8642", f":{upstream}")
    options = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"]
    options += [f"https_port {port}", f"http_port {free_port()}", "default_bind 127.0.0.1"]
    site = site.replace(f"{NAME} {{", f"{NAME} {{\nlog {{\noutput file {folder}/access.log\n}}")
    (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", site]))
    command, homes = [shutil.which("caddy"), "run"], ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
    env = dict.fromkeys(homes, str(folder))
    with subprocess.Popen(command, cwd=folder, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("certificate obtained" in line for line in process.stderr), "Caddy did not start"
            root = folder / "caddy/pki/authorities/local/root.crt"
            while not shakes_hands(port, root):
                time.sleep(0.05)
            yield port, root
        finally:
            process.kill()


def shakes_hands(port, root):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as line:
        ssl.create_default_context(cafile=root).wrap_socket(line, server_hostname=NAME).close()
        return True
    return False


@pytest.mark.parametrize(
    "proxy",
    [
        pytest.param(
            nginx, marks=pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="no nginx")
        ),
        pytest.param(caddy, marks=pytest.mark.skipif(not shutil.which("caddy"), reason="no Caddy")),
    ],
)
def test_a_match_is_played_through_a_proxy(tmp_path, proxy):
    flags = ["--public-host", NAME, "--log-requests", "--passphrase", PASSPHRASE]
    with Server(tmp_path / "data", *flags, seed=7) as server, proxy(tmp_path, server.port) as (port, trusted):
        tls = ssl.create_default_context(cafile=trusted)
        headers = {"Host": NAME, "Origin": f"https://{NAME}"}
        by_name = {"request": [lambda request: request.extensions.update(sni_hostname=NAME)]}
        url = f"https://127.0.0.1:{port}"
        with httpx.Client(
            base_url=url, verify=tls, headers=headers, event_hooks=by_name, trust_env=False, timeout=60
        ) as client:
            assert ok(client.get("/api/health"))["status"] == "ok"
            assert client.get("/").status_code == 200
            assert client.get("/", headers={"Origin": "https://evil.example"}).status_code == 403
            knows = {"X-Passphrase": PASSPHRASE, "X-Forwarded-For": "203.0.113.9"}
            assert "empty" in client.post("/api/records", content=b" " * 2_000_000, headers=knows).text
            ana = create(client, ["human", "human"], knows, rules={"target": 10}, room=True)
            assert f"https://{NAME}/static/install/invitation.png" in client.get(f"/t/{ana.id}").text
            assert ana.do("/invite")["url"].startswith(f"https://{NAME}/t/{ana.id}#invite=")
            ben = ana.guest()
            ana.do("/start")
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
    assert ana.id in logs and "203.0.113.9" not in server.output  # no client chooses its own address
    assert not any(secret in logs for secret in (ana.token, ben.token, ana.invite))
    assert PASSPHRASE not in server.output
