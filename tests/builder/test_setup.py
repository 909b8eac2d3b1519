import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from lungomare.builder.node import CHECKOUT
from lungomare.games import GAMES
from tools.driver import serving


def only(folder, *programs):
    """An environment with nothing but these on its PATH."""
    folder.mkdir()
    for program in programs:
        (folder / program).symlink_to(shutil.which(program))
    return os.environ | {"PATH": str(folder)}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def test_play_says_which_python_to_install(tmp_path):
    done = run(CHECKOUT / "play", env=only(tmp_path / "bin", "dirname"))
    assert done.returncode == 1
    assert "Python 3.15 or later" in done.stderr


@pytest.mark.parametrize("version", [(3, 11), (3, 15)])
def test_a_virtual_environment_is_made_again_only_if_its_python_is_too_old(tmp_path, version):
    def pretend_python(path, version):
        """It answers `-c` as that version would, and prints any other command."""
        path.parent.mkdir(parents=True, exist_ok=True)
        answer = f'"{sys.executable}" -c "import sys; sys.version_info = {version}; $2"'
        path.write_text(f'#!/bin/sh\nif [ "$1" = -c ]; then {answer}; else echo "$@"; fi\n')
        path.chmod(0o755)

    env = only(tmp_path / "bin", "cat", "cksum")
    pretend_python(tmp_path / "bin/python3", (3, 15))
    pretend_python(tmp_path / ".venv/bin/python", version)
    script = f'. "{CHECKOUT}/tools/setup.sh"; set_up play .'
    done = run("/bin/sh", "-c", script, cwd=tmp_path, env=env, check=True)
    assert ("-m venv --clear" in done.stdout) == (version < (3, 15))


def test_the_command_starts_without_loading_the_web_server_or_the_database():
    done = run(sys.executable, "-c", "import sys, lungomare.cli; print(*sys.modules)", check=True)
    assert not {"fastapi", "sqlalchemy", "uvicorn"} & set(done.stdout.split())


def test_the_build_says_which_node_to_install(tmp_path):
    done = run(
        sys.executable, "-m", "lungomare.builder", tmp_path / "site", env=only(tmp_path / "bin")
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Building Lungomare needs Node.js 26 or later")


def test_the_build_never_replaces_a_folder_that_is_not_its_own(tmp_path):
    (tmp_path / "letter.txt").write_text("Caro diario")
    done = run(sys.executable, "-m", "lungomare.builder", tmp_path)
    assert "left alone" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["letter.txt"]


def test_the_wheel_serves_every_game_with_no_node(tmp_path, new_player, keep):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    (tmp_path / "installed/lungomare/site/marker.txt").write_text("from the wheel")
    env = only(tmp_path / "bin") | {"PYTHONPATH": str(tmp_path / "installed")}
    site = keep(serving(env=env))
    player = new_player(site=site).open()
    assert player.context.request.get(site + "marker.txt").text() == "from the wheel"
    for game in GAMES.values():
        player.page.get_by_role("link", name=game.title).click()
        player.ready(game.name)
        player.page.go_back()
