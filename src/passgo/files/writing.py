"""Writing a file whole or not at all, since half of one looks sound and is in the way."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from passgo.errors import InvalidSetup, shown
from passgo.files.finding import expanded


@contextmanager
def removed_on_failure(path: Path) -> Iterator[None]:
    """Never a link, a device or a pipe, which is not ours to remove."""
    try:
        yield
    except BaseException:
        with suppress(OSError):
            if path.is_file() and not path.is_symlink():
                path.unlink()
        raise


def not_written(path: Path, error: OSError) -> InvalidSetup:
    if isinstance(error, FileExistsError):
        return InvalidSetup.of("file_exists", file=shown(str(path)))
    return InvalidSetup.of("results_not_written", file=shown(str(path)), cause=error.strerror)


def write_new(path: Path, text: str) -> None:
    """It refuses rather than overwrite."""
    whole = expanded(path)
    try:
        opened = whole.open("x", encoding="utf-8")
        with removed_on_failure(whole), opened:
            opened.write(text)
    except OSError as error:
        raise not_written(path, error) from None
