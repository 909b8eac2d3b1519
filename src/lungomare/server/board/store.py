"""Adding, reading and removing scores."""

from dataclasses import asdict, dataclass
from datetime import date

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from lungomare.server.board.judge import Verified
from lungomare.server.board.tables import SCORES

_column = SCORES.c


class AlreadyPostedError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    name: str
    score: int
    day: date
    summary: dict[str, int | bool]
    rules: int


class Store:
    """Of equal scores, the one posted first ranks higher."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def add(self, run: Verified) -> int:
        """Gives the entry's id, once it is committed."""
        insert = SCORES.insert().values(asdict(run)).returning(_column.id)
        try:
            with self._engine.begin() as connection:
                return int(connection.execute(insert).scalar_one())
        except IntegrityError as error:
            raise AlreadyPostedError from error

    def rank(self, run: Verified, entry_id: int, day: date | None) -> int:
        count = sa.select(sa.func.count()).where(_on_board(run.game, run.mode, day))
        higher = count.where(_column.score > run.score)
        level = count.where(_column.score == run.score, _column.id < entry_id)
        with self._engine.connect() as connection:
            return 1 + sum(connection.execute(query).scalar_one() for query in (higher, level))

    def top(self, game: str, mode: str, day: date | None, limit: int) -> list[Entry]:
        query = (
            sa.select(*(_column[name] for name in Entry.__annotations__))
            .where(_on_board(game, mode, day))
            .order_by(_column.score.desc(), _column.id)
            .limit(limit)
        )
        with self._engine.connect() as connection:
            return [Entry(*row) for row in connection.execute(query)]

    def replay(self, entry_id: int) -> str | None:
        with self._engine.connect() as connection:
            query = sa.select(_column.replay).where(_column.id == entry_id)
            return connection.execute(query).scalar()

    def remove(self, entry_id: int) -> bool:
        with self._engine.begin() as connection:
            return bool(connection.execute(SCORES.delete().where(_column.id == entry_id)).rowcount)


def _on_board(game: str, mode: str, day: date | None) -> sa.ColumnElement[bool]:
    return sa.and_(
        _column.game == game, _column.mode == mode, *([_column.day == day] if day else [])
    )
