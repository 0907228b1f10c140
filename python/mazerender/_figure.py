"""A puzzle's figure: as a file, as pixels, and in a notebook."""

from __future__ import annotations

import base64
import html
import os
from typing import TYPE_CHECKING, BinaryIO

from . import _native
from ._arrays import to_array
from ._errors import Error
from ._settings import FIGURE, Words, settings
from ._work import Messages, call

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._puzzle import Puzzle
    from ._types import Path

# A notebook holds its pictures in its file, so a larger maze is drawn only on request.
_MOST_CELLS_SHOWN = 250_000

# The page may run its scripts, but cannot reach the notebook.
_FRAME = (
    '<iframe title="Maze player" sandbox="allow-scripts" srcdoc="{}" '
    'style="width: 100%; height: 960px; border: 0; resize: vertical"></iframe>'
)


class Figure:
    """A figure, from the method `figure` of a puzzle, a search or a grade, drawn when used."""

    def __init__(self, puzzle: Puzzle, words: Words, answer: bytes | None = None) -> None:
        self._puzzle, self._words, self._answer = puzzle, words, answer
        self._messages = Messages()

    def _checked(self) -> Figure:
        """Raises for a wrong keyword where it is given, and not where the figure is used."""
        words, puzzle = self._words, self._puzzle
        # Only pixels have limits of their own, and the figure may yet be saved as vectors.
        chosen = settings({"format": ["json" if "trace" in words else "svg"], **words})
        call(lambda watch: puzzle._native.check(watch, chosen, self._answer), puzzle._is_large)
        return self

    def save(self, file: Path | BinaryIO, /, format: str | None = None) -> None:
        """Writes png, svg, pdf, gif, html, json, txt, dot or csv, by the extension or `format`.

        A file that is named is whole or absent, and its folder is made if need be.
        """
        if not isinstance(file, str | bytes | os.PathLike):
            if not hasattr(file, "write"):
                raise TypeError(
                    f"`file` must be a path or a binary file, not {type(file).__name__}"
                )
            name = getattr(file, "name", None)
            ending = os.path.splitext(name)[1][1:].lower() if isinstance(name, str) else ""
            is_format = ending in FIGURE.lines["format"]["choices"]
            file.write(self.to_bytes(format or (ending if is_format else None)))
            return
        words = self._words | FIGURE.words("save", {"format": format}, output=file)
        if format is None and os.path.splitext(file)[1]:
            words.pop("format", None)
        chosen, native, path = settings(words), self._puzzle._native, words["output"][0]
        call(lambda watch: native.save(watch, chosen, self._answer, path), True, self._messages)

    def to_bytes(self, format: str | None = None) -> bytes:
        """The bytes of its file in this format, or else in its own, which by default is PNG."""
        chosen, native = self._settings(format), self._puzzle._native
        return call(lambda watch: native.write(watch, chosen, self._answer), True, self._messages)

    @property
    def pixels(self) -> NDArray[np.uint8]:
        """A new `uint8[HEIGHT, WIDTH, 3]` in RGB, or RGBA if the background is transparent."""
        chosen, native = self._settings("png"), self._puzzle._native
        drawn = call(lambda watch: native.pixels(watch, chosen, self._answer), True, self._messages)
        return to_array(drawn, "uint8")

    def __array__(self, dtype: object = None, copy: object = None) -> NDArray[np.uint8]:
        return self.pixels

    def _settings(self, format: str | None) -> _native.Settings:
        words = FIGURE.words("to_bytes", {"format": format})
        return settings({"format": ["png"], **self._words, **words})

    def __repr__(self) -> str:
        return f"<Figure of {self._puzzle!r}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        format = "".join(self._words.get("format", ["png"])).strip().lower()
        if format == "html":
            return {"text/html": _FRAME.format(html.escape(self.to_bytes().decode()))}
        if format == "svg":
            return {"image/svg+xml": self.to_bytes().decode()}
        if format == "gif":
            source = f"data:image/gif;base64,{base64.b64encode(self.to_bytes()).decode()}"
            return {"text/html": f'<img alt="An animated maze" src="{source}">'}
        return {"image/png": base64.b64encode(self.to_bytes("png")).decode()}


def shown_if_small(puzzle: Puzzle, words: Words, answer: bytes | None = None) -> dict[str, str]:
    """What a notebook shows of an object, which is only its text where no figure suits it."""
    rows, cols = puzzle.size
    if rows * cols > _MOST_CELLS_SHOWN and puzzle.dialect != "freehand":
        return {}
    try:
        return Figure(puzzle, words, answer)._repr_mimebundle_()
    except Error:
        return {}
