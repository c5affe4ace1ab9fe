"""The site's own secrets. They are in the database so that all its servers have the same."""

from sqlalchemy import bindparam, select

from ttt_app.store.database import Database
from ttt_app.store.tables import keys

_READ = select(keys.c.secret).where(keys.c.name == bindparam("key"))


def read_key(database: Database, name: str) -> str:
    with database.transaction() as tx:
        secret: str = tx.value(_READ, key=name)
    return secret
