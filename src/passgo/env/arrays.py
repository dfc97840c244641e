"""NumPy's view of the buffers that the compiled observers keep up to date."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from passgo.core.rulebook import Rulebook
from passgo.learning import cells
from passgo.learning.observation import Observer
from passgo.learning.scheme import Scheme

Vector = NDArray[np.float32]
Mask = NDArray[np.int8]


class Arrays:
    """A row of `vectors` and of `masks` for each of `seats`, which its observer fills in place.

    They are read-only, since an observer writes only what has changed.
    """

    def __init__(self, scheme: Scheme, rulebook: Rulebook, seats: Sequence[int]) -> None:
        vectors = bytearray(len(seats) * scheme.length * cells.FLOAT_SIZE)
        masks = np.zeros((len(seats), len(scheme.menu.names)), np.uint8)
        self.observers = [
            Observer(
                rulebook, seat, cells.Cells(scheme, seat, vectors, row), cells.Mask(masks[row].data)
            )
            for row, seat in enumerate(seats)
        ]
        self.vectors: Vector = np.frombuffer(vectors, np.float32).reshape(len(seats), -1)
        self.masks: Mask = masks.view(np.int8)
        self.vectors.flags.writeable = self.masks.flags.writeable = False
