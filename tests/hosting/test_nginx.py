"""The hosting page's own systemd command and nginx configuration, run as they are printed."""

import re
import shlex
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from euchre.server.http.identity import COOKIE
from tests.server.client import receive
from tests.serving import eventually, free_port, require
from tools.programs import NGINX, OPENSSL

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


def block(language, replacements):
    [text] = re.findall(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new)
    return text


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, upstream):
    """Yields the TLS settings of a client that trusts it."""
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=euchre"
    certificate += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(
        [require(OPENSSL), *certificate.split()], cwd=folder, check=True, capture_output=True
    )
    here = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/example.org": str(folder),
        "127.0.0.1:8024": f"127.0.0.1:{upstream}",
    }
    scratch = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
        + "".join(f"{kind}_temp_path {folder};" for kind in scratch)
        + block("nginx", here)
        + "}"
    )
    with subprocess.Popen(
        [require(NGINX), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    ) as process:
        try:
            eventually(lambda: is_listening(port) or process.poll() is not None)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()


def test_the_documented_public_server_works(start_server, tmp_path):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    unit = block("ini", {"https://example.org": origin, "/var/lib/euchre": str(tmp_path)})
    _, command, *arguments = shlex.split(re.search(r"ExecStart=(.*)", unit.replace("\\\n", ""))[1])
    assert command == "serve"
    server = start_server(arguments=arguments)
    with (
        nginx(tmp_path, port, server.port) as tls,
        httpx.Client(base_url=f"{origin}/euchre/", verify=tls, trust_env=False) as http,
    ):
        page = http.get(f"{origin}/euchre", follow_redirects=True)
        assert (page.url.path, "Sugarbush Euchre" in page.text) == ("/euchre/", True)
        assert {"Path=/euchre/", "Secure"} <= set(page.headers["set-cookie"].split("; "))
        assert http.get("static/table/main.js").status_code == 200
        assert http.get("metrics").status_code == 403

        opened = http.post("api/tables", json={"name": "Nan"}, headers={"Origin": origin})
        code = opened.json()["table"]
        invitation = http.get(f"api/tables/{code}/invitation").json()
        assert (invitation["link"], invitation["notice"]) == (f"{origin}/euchre/t/{code}", None)
        assert http.get(invitation["link"]).status_code == 200

        address = f"wss://127.0.0.1:{port}/euchre/api/tables/{code}/socket"
        cookie = {"Cookie": f"{COOKIE}={http.cookies[COOKIE]}"}
        with connect(address, ssl=tls, origin=origin, additional_headers=cookie, proxy=None) as ws:
            assert receive(ws)["view"]["you"] == 0
