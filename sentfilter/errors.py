"""Failures that a user can fix. The command line prints each as one line and exits with 2."""


class SentfilterError(Exception):
    """The base of every error that sentfilter raises on purpose."""


class InputError(SentfilterError):
    """A file cannot be read. The other files of a run are still processed."""

    def __init__(self, file: str, cause: str) -> None:
        super().__init__(file, cause)  # both, so that it survives pickling in a worker
        self.file = file
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


class ModelError(SentfilterError):
    """A model is missing, damaged or of a newer format."""


class UsageError(SentfilterError):
    """What was asked for makes no sense, such as a class that the model does not have."""


class InputWarning(UserWarning):
    """A file was read, but not all of it as it should be, such as a PDF with a scanned page."""
