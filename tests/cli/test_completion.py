import pytest

from sentfilter.cli import app


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cla", ["classes"]),
        ("rome.pdf cla", []),
        ("", []),
        ("--js", ["--json"]),
        ("--model {model} rome.pdf -k per", ["person"]),
        ("--model {model} -k person+nu", ["person+numeric"]),
        ("--model gone -k p", []),
        ("classes --model pro", ["prose"]),
    ],
)
def test_completions(keyword_model, monkeypatch, capsys, line, expected):
    words = f"sentfilter {line}".format(model=keyword_model.as_posix())
    monkeypatch.setenv("_SENTFILTER_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", words)
    monkeypatch.setenv("COMP_CWORD", str(words.count(" ")))
    with pytest.raises(SystemExit):
        app.run([])
    assert capsys.readouterr().out.split() == expected
