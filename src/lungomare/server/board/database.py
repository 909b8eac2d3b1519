"""Opens the board's database, and brings its schema up to date."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, DBAPIError

DEFAULT_FILE = user_data_path("lungomare", appauthor=False) / "scores.sqlite"
_MIGRATION_LOCK = 0x4C554E474F  # Any number that other programs are unlikely to use.
_PATIENCE_SECONDS = 30


class DatabaseError(Exception):
    """The message names the cause, and holds no password."""


def connect(address: str | None) -> sa.Engine:
    """`address` is a PostgreSQL or SQLite URL, or the path of an SQLite file."""
    url = _url(address or str(DEFAULT_FILE))
    shown = url.database if url.drivername == "sqlite" else url.set(query={}).render_as_string()
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
        migrate(engine)
    except DBAPIError as error:
        raise DatabaseError(f"Cannot use the database {shown}: {error.orig}") from error
    except OSError as error:
        raise DatabaseError(f"Cannot use the database {shown}: {error.strerror}.") from error
    except CommandError as error:
        raise DatabaseError(f"{shown} is from a newer Lungomare, so upgrade this one.") from error
    return engine


def migrate(engine: sa.Engine) -> None:
    """Under a lock, because several servers may start at once."""
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _url(address: str) -> sa.URL:
    if "://" not in address:
        return sa.URL.create("sqlite", database=str(Path(address).expanduser()))
    try:
        url = sa.make_url(address)
    except (ArgumentError, ValueError) as error:
        raise DatabaseError("The database's URL cannot be read.") from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise DatabaseError("The database must be a postgresql:// URL, or an SQLite file.")


def _postgresql(url: sa.URL) -> sa.Engine:
    return sa.create_engine(url, pool_pre_ping=True, connect_args={"connect_timeout": 10})


def _sqlite(url: sa.URL) -> sa.Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(url, connect_args={"timeout": _PATIENCE_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")  # A commit is on disk when it returns.

    return engine
