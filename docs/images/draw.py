"""Redraw the pictures of the docs from real output: `python docs/images/draw.py`."""

import io
import os
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import SVG_EXPORT_THEME, TerminalTheme
from rich.text import Text

HERE = Path(__file__).parent
WIDTH = 88
HEIGHT = 37
PICTURES = {
    "filter.svg": "rome.pdf --class person+date --pages 5-6",
    "overview.svg": "overview rome.pdf",
}
# Rich's own template fetches a web font. A picture should load nothing.
TEMPLATE = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg" xml:space="preserve">
<style>
.{unique_id}-matrix {{ font: {char_height}px Menlo, "DejaVu Sans Mono", Consolas, monospace }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})" class="{unique_id}-matrix">{matrix}</g>
</svg>
"""


def terminal_output(arguments: str, width: int) -> str:
    """What sentfilter prints to a terminal, when run in the folder of samples."""
    reader, terminal = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "sentfilter", *shlex.split(arguments), "--color=always"],
        stdout=terminal,
        stderr=terminal,
        cwd=HERE.parent.parent / "samples",
        env=os.environ | {"COLUMNS": str(width), "LINES": str(HEIGHT), "TERM": "xterm-256color"},
    ):
        os.close(terminal)
        output = b""
        with suppress(OSError):  # how a terminal says that the other end has closed
            while block := os.read(reader, 4096):
                output += block
    os.close(reader)
    return output.decode().replace("\r\n", "\n").rstrip()


def picture(arguments: str, width: int = WIDTH, theme: TerminalTheme = SVG_EXPORT_THEME) -> str:
    console = Console(file=io.StringIO(), record=True, width=width)
    console.print(Text.assemble(("$ ", "dim"), (f"sentfilter {arguments}", "bold")))
    console.print(Text.from_ansi(terminal_output(arguments, width)))
    return console.export_svg(title="", theme=theme, code_format=TEMPLATE, unique_id="terminal")


if __name__ == "__main__":
    for name, arguments in PICTURES.items():
        (HERE / name).write_text(picture(arguments), encoding="utf-8")
