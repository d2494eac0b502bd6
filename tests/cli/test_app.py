import re
from pathlib import Path

import pytest

from sentfilter.cli.app import COMMANDS

USAGE = Path(__file__).parents[2] / "docs" / "usage.md"


def test_the_manual_has_every_option_of_the_help(cli):
    options = set(re.findall(r"--[a-z-]+", cli("--help").out))
    assert "--class" in options
    assert options - set(re.findall(r"--[a-z-]+", USAGE.read_text(encoding="utf-8"))) == set()


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_listed_and_has_its_own_help(cli, command):
    assert re.search(rf"^  {command}  +\w", cli("-h").out, re.MULTILINE)
    assert cli(command, "-h").out.startswith(f"Usage: sentfilter {command} ")


def test_a_fault_of_ours_is_never_mistaken_for_no_match(cli, monkeypatch):
    monkeypatch.setitem(COMMANDS, "broken", lambda: 1 // 0)
    status, _, err = cli("broken")
    assert status == 2
    assert "ZeroDivisionError" in err
