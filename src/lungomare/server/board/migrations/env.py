"""Run by Alembic, on the connection that `database.migrate` has locked."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"], version_table="lungomare_version"
)
context.run_migrations()
