import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "art/README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def test_the_readmes_example_runs(tmp_path):
    commands = re.findall(r"^\$ (doorwalker .*)", PAGES[0].read_text("utf-8"), re.MULTILINE)
    assert len(commands) == 3
    for command in (re.sub(r"--runs \d+", "--runs 2", each) for each in commands):
        done = subprocess.run(
            [sys.executable, "-m", *shlex.split(command)],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_pages_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
