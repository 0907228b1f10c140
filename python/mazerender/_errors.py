"""The exceptions and the warning, made from the library's messages."""

from __future__ import annotations

from collections.abc import Sequence


class Error(Exception):
    """Any error of mazerender.

    `keywords` has the arguments that it is about, the one at fault first. An error that is only
    about a file or a folder names that, and may have none.
    """

    keywords: tuple[str, ...] = ()


class SettingError(Error, ValueError):
    """A keyword has a wrong value, or contradicts another."""


class InputError(Error, ValueError):
    """A maze, an array or another input cannot be read."""


class MissingFileError(InputError, FileNotFoundError):
    """The maze's file is not there."""


class LimitError(Error, ValueError):
    """Something is too large for a limit or for the memory."""


class WriteError(Error, OSError):
    """A file cannot be written."""


class FolderError(Error):
    """What a run's folder holds does not fit the run."""


class StrictError(Error):
    """A run with `strict=True` has ended where the command would exit with 1 or 2.

    `result` is what the run would have returned.
    """

    result: object


class MazeWarning(UserWarning):
    """A result may not be what was meant. `keywords` has those that settle it."""

    keywords: tuple[str, ...] = ()


_KINDS: dict[str, type[Error]] = {
    "setting": SettingError,
    "limit": LimitError,
    "write": WriteError,
    "folder": FolderError,
}


def error(kind: str, text: str, keywords: Sequence[str] = ()) -> Error:
    """The exception for a message. Its text begins with the keyword at fault if it lacks it."""
    if keywords and keywords[0] not in text:
        text = f"`{keywords[0]}`: {text}"
    made = _KINDS.get(kind, InputError)(text)
    made.keywords = tuple(dict.fromkeys(keywords))
    return made


def warning(text: str, keywords: Sequence[str]) -> MazeWarning:
    made = MazeWarning(text)
    made.keywords = tuple(dict.fromkeys(keywords))
    return made


# Tracebacks show the name that a user would catch.
for _class in (Error, *Error.__subclasses__(), MissingFileError, MazeWarning):
    _class.__module__ = "mazerender"
