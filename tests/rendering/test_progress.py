import io
import re

from rich.console import Console

from sentfilter.rendering.progress import ProgressBar


def test_the_bar_never_goes_back_and_gives_the_cursor_back():
    console = Console(file=io.StringIO(), force_terminal=True, color_system=None)
    bar = ProgressBar(console)
    bar.show("[/b]\x07.pdf", 0.5)
    bar.show("next.pdf", 0.25)
    bar.hide()
    shown = console.file.getvalue()
    assert "[/b]␇.pdf" in shown
    assert "50%" in shown
    assert "25%" not in shown
    assert "\x1b[?25h" in shown


def test_a_long_name_leaves_room_for_the_echo_of_ctrl_c():
    console = Console(file=io.StringIO(), force_terminal=True, color_system=None, width=80)
    bar = ProgressBar(console)
    bar.show("a" * 99, 1.0)
    bar.hide()
    (line,) = set(re.findall("a.*?100%", console.file.getvalue()))
    assert len(line + "^C") < 80
