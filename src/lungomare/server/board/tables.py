"""The schema as it is now. A change to it needs a migration."""

import sqlalchemy as sa

METADATA = sa.MetaData()
_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

SCORES = sa.Table(
    "lungomare_scores",
    METADATA,
    sa.Column("id", _ID, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("mode", sa.Text, nullable=False),
    sa.Column("day", sa.Date, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("score", sa.BigInteger, nullable=False),
    sa.Column("summary", sa.JSON, nullable=False),
    sa.Column("rules", sa.Integer, nullable=False),
    sa.Column("fingerprint", sa.Text, nullable=False, unique=True),
    sa.Column("replay", sa.Text, nullable=False),
    sqlite_autoincrement=True,  # A removed entry's id is never given to another.
)
_column = SCORES.c
sa.Index("lungomare_all_time", _column.game, _column.mode, _column.score.desc(), _column.id)
sa.Index(
    "lungomare_by_day", _column.game, _column.mode, _column.day, _column.score.desc(), _column.id
)
