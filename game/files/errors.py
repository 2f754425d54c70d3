"""The error that all bad input raises, and the warning for input that is only doubtful."""

from pathlib import Path


class BadFileError(Exception):
    """A file that cannot be used. Its text names the file, the key and the fix."""

    def __init__(self, file: Path | str, key: str, problem: str) -> None:
        super().__init__(file, key, problem)
        self.file, self.key, self.problem = file, key, problem

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.file, self.key, self.problem) if part)


class FileWarning(BadFileError):  # noqa: N818
    """A likely mistake in a file that loads all the same. It is shown, and never raised."""
