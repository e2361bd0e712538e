"""`run.py` ends in a sentence, and never in a traceback."""

import ast
import os
import runpy
import signal
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

import run

SOURCE = Path(run.__file__).read_text("utf-8")


@pytest.mark.parametrize("python", ["gone", "unable to start"])
def test_a_venv_that_outlived_its_python_is_made_again(tmp_path, monkeypatch, python):
    made, real_run = [], subprocess.run
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    monkeypatch.setattr(venv, "create", lambda _, **options: made.append(options["clear"]))
    monkeypatch.setattr(subprocess, "run", lambda words, **more: None if "pip" in words else real_run(words, **more))
    run.install()
    run.install()
    assert made == [True]
    monkeypatch.setattr(run, "PYTHON", str(tmp_path / "python"))
    if python != "gone":
        (tmp_path / "python").write_text("#!/bin/sh\nexit 103\n")
        (tmp_path / "python").chmod(0o755)
    run.install()
    assert made == [True, True]


def test_an_old_python_reaches_the_version_check():
    """It parses the script, and evaluates its annotations, before it gets there."""
    functions = [node for node in ast.parse(SOURCE, feature_version=(3, 7)).body if isinstance(node, ast.FunctionDef)]
    annotations = [hint for each in functions for hint in (each.returns, *(arg.annotation for arg in each.args.args))]
    assert all(isinstance(hint, ast.Name | ast.Constant) for hint in annotations)


def test_under_windows_ctrl_c_is_left_to_the_game(monkeypatch):
    def interrupted_game(_):
        os.kill(os.getpid(), signal.SIGINT)
        return 7

    usual = signal.getsignal(signal.SIGINT)
    monkeypatch.setattr(run, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(subprocess, "call", interrupted_game)
    with pytest.raises((SystemExit, KeyboardInterrupt)) as ending:
        run.become()
    signal.signal(signal.SIGINT, usual)
    assert ending.value.args == (7,)


def test_ctrl_c_while_setting_up_ends_with_a_sentence(monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(subprocess, "run", interrupt)
    monkeypatch.setattr(sys, "argv", ["run.py"])
    with pytest.raises(SystemExit, match="Run it again"):
        runpy.run_path(run.__file__, run_name="__main__")
