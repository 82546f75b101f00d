"""The macOS launcher under this machine's sh, with a stand-in for uv that records how it is called."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.reference import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")


def launch(home):
    (tools := home / "tools").mkdir()
    for name in ("dirname", "cat"):
        (tools / name).symlink_to(shutil.which(name))
    command, env = ROOT / "launchers" / "gm-bot.command", {"HOME": str(home), "PATH": str(tools)}
    return subprocess.run([command], env=env, input="\n", capture_output=True, encoding="utf-8", check=False)


def test_it_starts_the_console_through_a_uv_that_is_not_on_the_path(tmp_path):
    (uv := tmp_path / "家 1" / ".local" / "bin" / "uv").parent.mkdir(parents=True)
    uv.write_text("#!/bin/sh\nprintf '%s\\n' \"$@\"\n", encoding="utf-8")
    uv.chmod(0o755)
    done = launch(tmp_path / "家 1")
    *_, project, program, command, folder = done.stdout.splitlines()
    assert (done.returncode, Path(project).resolve(), program, command) == (0, ROOT, "gm-bot", "console")
    assert Path(folder) == tmp_path / "家 1" / "gm-bot-campaign"


@pytest.mark.skipif(
    bool(shutil.which("uv", path="/opt/homebrew/bin:/usr/local/bin")), reason="uv is installed"
)
def test_without_uv_it_says_how_to_get_it(tmp_path):
    done = launch(tmp_path)
    assert done.returncode == 1 and "astral.sh/uv/install.sh" in done.stdout
