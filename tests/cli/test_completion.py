import pytest
from click.shell_completion import BashComplete

from sentfilter.cli.app import app


def offered(line):
    *words, typed = line.split(" ")
    items = BashComplete(app, {}, "sentfilter", "").get_completions(words, typed)
    return [item.value if item.type == "plain" else item.type for item in items]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cla", ["classes"]),
        ("rome.pdf cla", ["file"]),
        ("", ["file"]),
        ("--js", ["--json"]),
        ("rome.pdf -k per", ["person"]),
        ("-k person+Nu", ["person+numeric"]),
        ("--model gone -k ", []),
        ("classes --model pro", ["prose"]),
    ],
)
def test_completions(line, expected):
    assert offered(line) == expected


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_prints_a_script(cli, shell):
    status, out, _ = cli("--completion", shell)
    assert status == 0
    assert f"_SENTFILTER_COMPLETE={shell}_complete" in out
