"""gm-bot as a real process."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "gm_bot"]


def gm_bot(*words, cwd=None, status=0, encoding="utf-8", **env):
    env = {**os.environ, "PYTHONIOENCODING": encoding, **env}
    done = subprocess.run(
        [*COMMAND, *map(str, words)], capture_output=True, cwd=cwd, env=env, timeout=120, check=False
    )
    errors = done.stderr.decode(encoding)
    assert done.returncode == status and "Traceback" not in errors, errors
    return done.stdout.decode("utf-8" if "--json" in words or "parse" in words else encoding) + errors * bool(
        status
    )
