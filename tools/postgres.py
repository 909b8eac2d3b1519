"""A throwaway PostgreSQL for tests. Run as a module, it installs Debian's if it can."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import debian


def find() -> Path | None:
    """The folder of the server's programs."""
    on_path = map(Path, filter(None, [shutil.which("initdb")]))
    found = [*on_path, *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    return found[0].parent if found else None


@contextmanager
def running(programs: Path) -> Iterator[str]:
    """Gives the URL of its first database."""
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
        placeholder.close()
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=tester", "--auth=trust", "--encoding=UTF8", "--locale=C", "-N")
        options = f"-h 127.0.0.1 -p {port} -k {folder}"
        run("pg_ctl", "--log", f"{folder}/log", "--options", options, "start")
        try:
            yield f"postgresql://tester@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "--mode=immediate", "stop")


if __name__ == "__main__" and not find() and debian.can_install():
    debian.install("postgresql")
