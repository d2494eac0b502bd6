"""From an engine's runs to lines of finished text."""

import re
from collections.abc import Iterator

from sentfilter.reading.pdf import superscripts
from sentfilter.reading.pdf.glyphs import UNKNOWN, tidy
from sentfilter.reading.pdf.page import GUTTER, MIXED_FONTS, Line, Run

# In ems.
SPACE = 0.22
SURE_SPACE = 0.7  # on one baseline, the engines have put in the spaces that are narrower

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
DINGBATS = re.compile("ding|marlett|(?:^|[+])WP", re.IGNORECASE)


def assemble_lines(runs: list[Run], turn: int) -> list[Line]:
    """Join the runs that stand side by side. `turn` is that of most of the page."""
    groups = list(_group(runs))
    labels = [_label(group) for group in groups]
    known = set(labels)
    lines = (_line(group, label, known, turn) for group, label in zip(groups, labels, strict=True))
    return [line for line in lines if line.text]


def _group(runs: list[Run]) -> Iterator[list[Run]]:
    group: list[Run] = []
    for run in runs:
        if not run.text.strip():
            group[-1:] = [last._replace(text=last.text + " ") for last in group[-1:]]
            continue
        if not group:
            main = run
        elif _is_raised(run, main) and group[0].left - run.size < run.right < group[-1].right:
            _insert(group, run)
            continue
        elif not _follows(run, group[-1], main):
            yield group
            group, main = [], run
        elif run.size > main.size * 1.1 or run.right - run.left > main.right - main.left:
            main = main if _is_raised(run, main) else run
        group.append(run)
    if group:
        yield group


def _follows(run: Run, last: Run, main: Run) -> bool:
    em, small = max(run.size, main.size), min(run.size, main.size)
    return (
        abs(run.baseline - main.baseline) < min(0.62 * em, small)
        and small > 0.45 * em
        and run.turn == main.turn
        and run.left - last.right < GUTTER * run.size
        and (run.left > last.left - em or RIGHT_TO_LEFT.search(last.text + run.text) is not None)
    )


def _is_raised(run: Run, main: Run) -> bool:
    return 0.17 < (main.baseline - run.baseline) / main.size < 0.7 and (
        run.size < 0.92 * main.size or run.text.strip() in superscripts.SIGNS
    )


def _insert(group: list[Run], mark: Run) -> None:
    """Put back raised text that was drawn after its line, at the nearest end of a word."""
    index = sum(run.left < mark.left for run in group)
    if index == 0 or (host := group[index - 1]).right <= mark.right:
        group.insert(index, mark)
        return
    estimate = len(host.text) * (mark.left - host.left) / (host.right - host.left)
    ends = (word.end() for word in re.finditer(r"\S+", host.text))
    cut = min(ends, key=lambda end: abs(end - estimate), default=0)
    before = host._replace(text=host.text[:cut], right=mark.left)
    group[index - 1 : index] = before, mark, host._replace(text=host.text[cut:], left=mark.right)


def _main(group: list[Run]) -> Run:
    """The run that sets the line's size and baseline: the longest, unless that one is raised."""
    longest = max(group, key=lambda run: len(run.text))
    return next((run for run in group if _is_raised(longest, run)), longest)


def _parts(group: list[Run], main: Run) -> list[str]:
    """The text as level and raised stretches in turn. The first and the last are level."""
    parts, last = [""], group[0]
    for run in group:
        if _is_raised(run, main):
            if len(parts) > 1 and not parts[-1].strip():
                parts.pop()
            else:
                parts.append("")
            parts[-1] += "".join(run.text.split())
            parts.append(" " if run.text.endswith(" ") else "")
        else:
            space = SURE_SPACE if abs(run.baseline - last.baseline) < 0.1 else SPACE
            parts[-1] += " " + run.text if run.left - last.right > space * main.size else run.text
        last = run
    return parts


def _label(group: list[Run]) -> str:
    """The raised mark with which the line starts, if any."""
    if len(group) == 1 or not _is_raised(group[0], main := _main(group)):
        return ""
    _, raised, after, *_ = _parts(group, main)
    return raised if superscripts.is_note_label(raised, after) else ""


def _text(parts: list[str], labels: set[str]) -> str:
    text = parts[0]
    for raised, after in zip(parts[1::2], parts[2::2], strict=True):
        spelt = superscripts.spell(text, raised, after, labels)
        if not after[:1].isalnum():
            text = text.rstrip()
        elif not spelt:
            spelt = " "
        text += spelt + after
    return text


def _is_symbol(character: str, font: str) -> bool:
    """Fonts of ornaments pass their bullets off as other characters, or as none."""
    return character == UNKNOWN or DINGBATS.search(font) is not None


def _line(group: list[Run], label: str, labels: set[str], turn: int) -> Line:
    main = group[0]
    text, left, right, font = main.text, main.left, main.right, main.font
    if len(group) > 1:
        main = _main(group)
        text = _text(_parts(group, main)[2 if label else 0 :], labels)
        left, right = min(run.left for run in group), max(run.right for run in group)
        level = (run for run in group if not _is_raised(run, main))
        font = main.font if all(run.font == main.font for run in level) else MIXED_FONTS
    text = tidy(text)
    if not text.isascii():
        text = superscripts.TYPED_MARK.sub("", text)
    if text[1:2] in ("", " ") and text and _is_symbol(text[0], group[0].font):
        text = "•" + text[1:]
    if font[6:7] == "+":  # the tag of a subset, which may differ from page to page
        font = font[7:]
    size = round(main.size, 1) or main.size
    return Line(text, left, right, main.baseline, size, font, bool(label), main.turn != turn)
