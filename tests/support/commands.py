"""gm-bot as a real process."""

import os
import subprocess
import sys
import time

COMMAND = [sys.executable, "-m", "gm_bot"]


def gm_bot(*words, cwd=None, status=0, encoding="utf-8", **env):
    env = {**os.environ, "PYTHONIOENCODING": encoding, **env}
    done = subprocess.run(
        [*COMMAND, *map(str, words)],
        input=b"",
        capture_output=True,
        cwd=cwd,
        env=env,
        timeout=120,
        check=False,
    )
    errors = done.stderr.decode(encoding)
    assert done.returncode == status and "Traceback" not in errors, errors
    return done.stdout.decode("utf-8" if "--json" in words or "parse" in words else encoding) + errors * bool(
        status
    )


def start(stack, *words, cwd=None, **env):
    """It runs until `stack` closes. Both of its streams are read from `stdout`."""
    process = subprocess.Popen(
        [*COMMAND, *map(str, words)],
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **env},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    stack.enter_context(process)
    stack.callback(process.kill)
    return process


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return result
