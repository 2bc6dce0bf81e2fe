"""The hosting page's server command, behind each of its proxies, with TLS on loopback."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import warnings
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest
from websockets.sync.client import connect

from odyssey.records.reading import SIZE_LIMIT
from tests.cli.driving import started, wait_for
from tests.docs.manual import ROOT, blocks
from tests.docs.reader import Reader
from tests.server.postgres import free_port
from tests.server.serving import PATIENCE

HOSTING = blocks(ROOT / "docs" / "hosting.md")
SITE = "games.example.org"
RECORD = ROOT / "tests" / "fixtures" / "records" / "0.1.0" / "2001-finished.json"


def unpack(package, folder):
    """Debian's package, fetched with lists of its own. That needs no root, and installing would start a web server."""
    with TemporaryDirectory() as scratch:
        Path(scratch, "lists", "partial").mkdir(parents=True)
        apt = ["apt-get", "-qq", "-o", f"Dir::State::lists={scratch}/lists", "-o", f"Dir::Cache={scratch}"]
        subprocess.run([*apt, "update"], timeout=600)
        subprocess.run([*apt, "download", package], cwd=scratch, check=True, timeout=600)
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["dpkg", "--extract", *Path(scratch).glob("*.deb"), folder], check=True)


def program(name, work=ROOT / ".work"):
    folder = work / name
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", f"{folder}/usr/sbin", f"{folder}/usr/bin"])
    if not shutil.which(name, path=path):
        with suppress(OSError, subprocess.SubprocessError):
            unpack(name, folder)
    if found := shutil.which(name, path=path):
        return found
    if os.environ.get("CI"):
        pytest.fail(f"{name} is not installed, and could not be fetched.")
    warnings.warn(f"{name} WAS NOT TESTED. Install it to test it.", stacklevel=1)
    pytest.skip(f"{name} is not installed, and could not be fetched")


def nginx(example, port, folder):
    key = ["-newkey", "rsa:2048", "-nodes", "-keyout", "site.key", "-out", "site.crt", "-subj", f"/CN={SITE}"]
    subprocess.run(["openssl", "req", "-x509", *key], cwd=folder, check=True, capture_output=True)
    scratch = [f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")]
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
        http {{
            access_log off; {" ".join(scratch)}
            server {{
                listen 127.0.0.1:{port} ssl; ssl_certificate site.crt; ssl_certificate_key site.key;
                {example}
            }}
        }}""")
    return [program("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]


def caddyfile(example, port, folder):
    # Caddy signs its own certificate, and asks no authority for one.
    alone = ["admin off", "local_certs", "skip_install_trust", "ocsp_stapling off", "auto_https disable_redirects"]
    options = [*alone, "default_bind 127.0.0.1", f"https_port {port}", f"http_port {free_port()}"]
    (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", example]))
    return ["env", f"XDG_DATA_HOME={folder}", f"XDG_CONFIG_HOME={folder}", program("caddy"), "run"]


def secure_socket(port):
    """To loopback, as a browser would reach the site's name. None until the proxy is ready."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    with suppress(OSError):
        return context.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname=SITE)


@pytest.mark.parametrize("proxy", [nginx, caddyfile])
def test_a_game_is_played_through_the_proxy(proxy, tmp_path):
    (example,) = [block.text for block in HOSTING if block.language == proxy.__name__]
    (serve,) = [block.commands()[0] for block in HOSTING if "--trusted-proxy" in block.text]
    key, port, origin = serve.split()[0].removeprefix("ODYSSEY_KEY="), free_port(), f"https://{SITE}"
    http = httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=False, trust_env=False, timeout=PATIENCE)

    def ask(method, path, token="none", **body):
        headers = {"Host": SITE, "Origin": origin, "Authorization": f"Bearer {token}"}
        headers["Content-Type"] = "application/json"
        return http.request(method, path, headers=headers, extensions={"sni_hostname": SITE}, **body)

    with Reader(tmp_path) as reader, http:
        example = example.replace("127.0.0.1:2001", reader.serve(serve).removeprefix("http://"))
        command = proxy(example, port, reader.folder)
        reader.enter_context(started(*command, cwd=reader.folder, stdout=None, stderr=None))
        wait_for(lambda: secure_socket(port)).close()

        assert "<script" in ask("GET", "/").text
        assert (ask("GET", "/metrics").status_code, ask("GET", "/metrics", key).status_code) == (401, 200)
        assert ask("POST", "/api/replays", content=RECORD.read_bytes().ljust(SIZE_LIMIT)).status_code == 200

        made = ask("POST", "/api/tables", key, json={"game": "2001", "seats": ["human"] * 3}).json()
        path, token = f"/api/tables/{made['id']}", made["tokens"][0]
        with connect(f"ws://{SITE}{path}/live", sock=secure_socket(port), origin=origin) as live:
            live.send(json.dumps({"token": token}))
            decision = json.loads(live.recv(PATIENCE))["decision"]
            move = {"decision": decision["id"], "action": decision["actions"][0]["name"]}
            assert ask("POST", f"{path}/actions", token, json=move).status_code == 200
            wait_for(lambda: json.loads(live.recv(PATIENCE))["decision"] != decision)
