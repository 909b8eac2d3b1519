import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from lungomare import cli
from lungomare.core.replay import MAX_BYTES
from lungomare.server.board import guards
from tests import runs
from tests.pinned import pinned
from tools import api
from tools.driver import serving

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("", b"{", 422, "not JSON"),
        ("", b"\xff\xfe\xfd", 422, "not JSON"),
        ("", b"[" * 100_000, 422, "nested more than 16"),
        ("", b'{"name": "Ada"}', 422, "request.replay is missing"),
        ("", b'{"name": "A", "replay": {"format": 1, "game": "\\ud800"}}', 422, "is missing"),
        ("?game=pinball", None, 422, "no game called"),
        ("?game=fusion", None, 422, "no leaderboard"),
        ("/7777/replay", None, 404, "no entry 7777"),
    ],
    ids=range(8),
)
def test_a_bad_request_gets_its_cause(site, path, body, status, cause):
    code, answer = api.call(f"{site}api/scores{path}", body)
    assert (code, cause in answer["detail"]) == (status, True)


def test_a_form_on_another_site_cannot_post(site):
    assert api.call(f"{site}api/scores", b"{}", "text/plain")[0] == 415


def test_a_large_body_is_refused_without_waiting_for_its_end(site):
    size = MAX_BYTES + 1
    for header, start in (
        (("Content-Length", size), b""),
        (("Transfer-Encoding", "chunked"), b"%x\r\n%s\r\n" % (size, b" " * size)),
    ):
        connection = HTTPConnection(urlsplit(site).netloc)
        connection.putrequest("POST", "/api/scores")
        for name, value in (*JSON.items(), header):
            connection.putheader(name, value)
        connection.endheaders(start)
        assert connection.getresponse().status == 413
        connection.close()


def test_a_flood_of_posts_is_refused_while_reading_goes_on():
    with serving() as site:
        posts = (api.call(f"{site}api/scores", b"", "text/plain") for _ in range(9999))
        allowed = next(count for count, (status, _) in enumerate(posts) if status == 429)
        assert allowed >= guards.POSTS.amount
        assert api.board(site, "game=torre") == []


def test_the_api_docs_load_nothing_from_outside(new_player):
    page = new_player().page
    page.goto(new_player().site + "api/docs")
    expect(page.get_by_text("/api/scores/{entry}/replay").first).to_be_visible()


def test_a_database_that_cannot_be_used_is_named_without_its_password(tmp_path):
    (tmp_path / "letter.txt").write_text("Caro diario, " * 99)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        refusing = f"postgres://ada:segreto@127.0.0.1:{closed.getsockname()[1]}/x"
        for address, cause in (
            (refusing, "refused"),
            ("mysql://ada:segreto@127.0.0.1/x", "must be a postgresql://"),
            (str(tmp_path / "letter.txt"), "not a database"),
        ):
            done = CliRunner().invoke(cli.app, ["scores", "torre", "--database", address])
            assert (done.exit_code, cause in done.output, "segreto" in done.output) == (
                1,
                True,
                False,
            )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_verify_prints_the_result(tmp_path, encoding):
    run, file = runs.short_torre(1), tmp_path / "run.json"
    text = json.dumps(json.loads(run.replay().to_json()), indent=2)
    file.write_text(text, encoding=encoding, newline="\r\n")
    report = json.loads(CliRunner().invoke(cli.app, ["verify", str(file)]).output)
    assert (report["score"], report["hash"]) == (run.state.score, run.digest())
    assert report["unranked"] is None


def test_verify_tells_an_unranked_run_from_an_illegal_one(tmp_path):
    file, text = tmp_path / "run.json", pinned("torre")[0].to_json()
    for contents, code, words in (
        (text, 0, "it is a practice run"),
        (text.replace("drop", "fly"), 1, "input 1: torre's only input"),
        (" " * (MAX_BYTES + 9), 1, "larger than"),
    ):
        file.write_text(contents)
        done = CliRunner().invoke(cli.app, ["verify", str(file)])
        assert (done.exit_code, words in done.output) == (code, True)
    assert "Cannot read" in CliRunner().invoke(cli.app, ["verify", str(tmp_path)]).output
