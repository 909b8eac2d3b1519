from itertools import count

import psycopg
import pytest

from tools import postgres

_numbers = count()


@pytest.fixture(scope="session")
def cluster():
    programs = postgres.find()
    if not programs:
        pytest.skip("PostgreSQL's server is not installed")
    with postgres.running(programs) as url:
        yield url


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes empty databases of one kind, and gives their addresses."""

    def make():
        if request.param == "sqlite":
            return str(tmp_path_factory.mktemp("board") / "nuova cartella" / "scores.sqlite")
        name, url = f"board{next(_numbers)}", request.getfixturevalue("cluster")
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return url.removesuffix("postgres") + name

    return make
