"""A progress bar that steps aside for results."""

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn
from rich.table import Column

from sentfilter.rendering.visible import visible


class ProgressBar:
    def __init__(self, console: Console) -> None:
        name = Column(no_wrap=True, overflow="ellipsis", max_width=console.width // 2)
        # Room is left for the "^C" that a terminal echoes: a line that wraps is not erased.
        bar_width = min(40, max(console.width // 2 - len("  100%^C "), 1))
        self._progress = Progress(
            TextColumn("{task.description}", style="dim", markup=False, table_column=name),
            BarColumn(bar_width),
            TaskProgressColumn(style="dim", text_format="{task.percentage:>3.0f}%"),
            console=console,
            transient=True,
            auto_refresh=False,  # its thread would make it unsafe to fork workers
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._task = self._progress.add_task("", total=1.0)
        self._share_done = 0.0

    def show(self, name: str, share_done: float) -> None:
        self._share_done = max(self._share_done, share_done)  # reading runs ahead of labelling
        self._progress.update(self._task, description=visible(name), completed=self._share_done)
        if self._progress.live.is_started:
            self._progress.refresh()
        else:
            self._progress.start()

    def hide(self) -> None:
        if self._progress.live.is_started:
            self._progress.stop()
