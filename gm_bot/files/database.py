"""Opening one of gm-bot's SQLite files and migrating it forward."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from gm_bot.errors import UserError


def open_database(
    path: Path, what: str, application_id: int, migrations: Sequence[str]
) -> sqlite3.Connection:
    """`migrations[n]` takes the schema from version n to n + 1. A file that is not ours is left untouched."""
    try:
        db = sqlite3.connect(path, timeout=30, check_same_thread=False)
    except sqlite3.Error as error:
        raise UserError(f"{path}: cannot open the {what} ({error}). Check that its folder exists.") from None
    try:
        if _version(db, path, what, application_id, len(migrations)) < len(migrations):
            with db:
                db.execute("BEGIN IMMEDIATE")
                # Read again under the lock: another process may have just done this.
                for script in migrations[_version(db, path, what, application_id, len(migrations)) :]:
                    for statement in script.split(";"):
                        db.execute(statement)
                db.execute(f"PRAGMA application_id = {application_id}")
                db.execute(f"PRAGMA user_version = {len(migrations)}")
    except sqlite3.Error as error:
        db.close()
        raise UserError(f"{path}: cannot read the {what} ({error}). Restore it from a backup.") from None
    except UserError:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection, path: Path, what: str, application_id: int, newest: int) -> int:
    found_id, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and found_id != application_id:
        raise UserError(f"{path}: this is not a gm-bot {what}. Move it away, or use another folder.")
    if version > newest:
        raise UserError(f"{path}: this {what} was saved by a newer gm-bot. Upgrade gm-bot to open it.")
    return int(version)
