"""The table of scores."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "lungomare_scores",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("game", "mode", "name")),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("score", sa.BigInteger, nullable=False),
        sa.Column("summary", sa.JSON, nullable=False),
        sa.Column("rules", sa.Integer, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False, unique=True),
        sa.Column("replay", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    for name, scope in ("lungomare_all_time", ()), ("lungomare_by_day", ("day",)):
        columns = ["game", "mode", *scope, "score DESC", "id"]
        op.create_index(name, "lungomare_scores", [sa.text(column) for column in columns])
