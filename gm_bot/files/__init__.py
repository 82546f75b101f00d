"""The files that users keep: YAML with located errors, sheets and rulesets, SQLite with migrations."""
