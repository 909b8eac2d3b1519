import os
import re
import shutil
import socket
from contextlib import redirect_stdout
from io import StringIO
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
import segno
import uvicorn
from typer.testing import CliRunner

from lungomare import cli
from lungomare.builder.node import CHECKOUT
from lungomare.server import network
from tools.driver import serving


@pytest.fixture
def command(monkeypatch):
    """Runs the command up to the point of serving, and notes where it would have listened."""
    bound = []
    monkeypatch.setattr(uvicorn.Server, "run", lambda _, on: bound.append(on[0].getsockname()))

    def invoke(*arguments):
        result = CliRunner().invoke(cli.app, [*arguments, "--no-open"])
        return SimpleNamespace(code=result.exit_code, output=result.output, bound=bound)

    return invoke


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


@pytest.mark.parametrize("words", [(), ("serve",)])
def test_a_busy_default_port_moves_and_says_so(command, busy_port, monkeypatch, words):
    monkeypatch.setattr(network, "DEFAULT_PORT", busy_port)
    done = command(*words)
    ((host, port),) = done.bound
    assert (host, port > busy_port) == ("127.0.0.1", True)
    assert f"Port {busy_port} is busy, so this is port {port}." in done.output
    assert f"http://127.0.0.1:{port}/" in done.output


def test_a_busy_port_that_was_asked_for_is_an_error(command, busy_port):
    done = command("serve", "--port", str(busy_port))
    assert (done.code, done.bound) == (1, [])
    assert f"Cannot use port {busy_port}" in done.output


def test_lan_prints_a_qr_code_for_the_likeliest_address(command, monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.3", "192.168.1.7"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in found])
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
    done = command("serve", "--lan", "--port", "0")
    ((host, port),) = done.bound
    with redirect_stdout(StringIO()) as code:
        segno.make_qr(f"http://192.168.1.7:{port}/").terminal(compact=True)
    assert host == "0.0.0.0"
    assert code.getvalue() in done.output
    assert f"http://192.168.1.7:{port}/  http://172.17.0.1:{port}/\n" in done.output


def test_assets_are_cached_for_ever_and_pages_never(site):
    with urlopen(site + "torre") as page:
        assert (page.url, page.headers["Cache-Control"]) == (site + "torre/", "no-cache")
        wasm = re.search(r'assets/[^"]+\.wasm', page.read().decode())[0]
    with urlopen(site + wasm) as asset:
        assert asset.headers["Content-Type"] == "application/wasm"
        assert "immutable" in asset.headers["Cache-Control"]


def test_nothing_outside_the_site_is_served(site):
    with pytest.raises(HTTPError, match="404"):
        urlopen(site + "%2e%2e/__init__.py")


def test_dev_reloads_the_page_when_a_source_is_saved(tmp_path, new_player):
    for folder in "src", "web":
        shutil.copytree(CHECKOUT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("site"))
    shutil.copy(CHECKOUT / "package-lock.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(CHECKOUT / "node_modules")
    env = os.environ | {"PYTHONPATH": str(tmp_path / "src")}
    with serving(options=["--dev"], env=env) as site:
        player = new_player(site=site).open()
        lobby = tmp_path / "src/lungomare/shell/lobby.html"
        lobby.write_text(lobby.read_text().replace("by the sea", "by the lake"))
        player.page.get_by_text("a little arcade by the lake").wait_for()
        player.ready("lobby")
        player.page.close()
    # The page may ask for the site in the instant when the new one replaces it.
    player.errors[:] = [error for error in player.errors if "404" not in error]
