"""numpy arrays to and from the library's bytes. numpy is imported when the first is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._errors import error

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

# A maze holds fewer cells, so a larger array is refused before it is copied.
_MOST_VALUES = 1 << 33


def to_array(shape_and_memory: tuple[list[int], bytearray], dtype: str) -> NDArray[Any]:
    import numpy as np

    shape, memory = shape_and_memory
    return np.frombuffer(memory, dtype).reshape(shape)


def numbers(values: ArrayLike, name: str, dimensions: int) -> NDArray[Any]:
    import numpy as np

    try:
        array = np.asarray(values)
    except (TypeError, ValueError) as why:
        raise error("input", f"`{name}` is no array with even rows: {why}", [name]) from None
    if array.ndim != dimensions or array.dtype.kind not in "biuf":
        found = f"has the shape {array.shape} and the type {array.dtype}"
        raise error("input", f"`{name}` {found}; give numbers in {dimensions} dimensions", [name])
    if array.size > _MOST_VALUES or max(array.shape, default=0) >= 1 << 32:
        raise error("limit", f"`{name}` has the shape {array.shape}, which no maze holds", [name])
    return array


def tile_values(tiles: NDArray[Any], wall: ArrayLike | None) -> bytes:
    import numpy as np

    if wall is not None:
        walls = numbers(wall, "wall", 0 if np.isscalar(wall) else 1)
        floor = np.where((tiles == 2) | (tiles == 3), tiles, np.uint8(1)).astype(np.uint8)
        return np.where(np.isin(tiles, walls), np.uint8(0), floor).tobytes()
    # Any other value must stay wrong as a byte, so that the library names its tile.
    is_known = (tiles == 0) | (tiles == 1) | (tiles == 2) | (tiles == 3)
    return np.where(is_known, tiles, np.uint8(255)).astype(np.uint8).tobytes()


def has_walls_of_one(tiles: NDArray[Any]) -> bool:
    """Whether it has the posts, the rooms and the border of a maze in which 1 is wall.

    Only the border tells it from a maze without one, whose rooms of 1 stand where those posts do.
    """
    if min(tiles.shape) < 5 or (tiles[::2, ::2] != 1).any() or (tiles[1::2, 1::2] == 1).any():
        return False
    openings = (tiles[[0, -1]] == 0).sum() + (tiles[:, [0, -1]] == 0).sum()
    return bool(openings <= 2)
