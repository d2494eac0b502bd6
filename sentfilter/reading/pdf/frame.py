"""From a PDF's coordinates to those of someone who has turned the page to read it."""

from typing import NamedTuple

Box = tuple[float, float, float, float]


def turn_of(across: float, up: float) -> int:
    """The quarter turns of text that advances in this direction."""
    if abs(up) <= 0.5 * abs(across):
        return 0 if across >= 0 else 2
    return 1 if up > 0 else 3


class Frame(NamedTuple):
    """A page's edges, in the PDF's own coordinates."""

    left: float
    bottom: float
    right: float
    top: float

    def point(self, x: float, y: float, turn: int) -> tuple[float, float]:
        """How far from the left and from the top a point is, for text with this turn."""
        if turn == 0:
            return x - self.left, self.top - y
        if turn == 1:
            return y - self.bottom, x - self.left
        if turn == 2:
            return self.right - x, y - self.bottom
        return self.top - y, self.right - x

    def box(self, box: Box, turn: int) -> Box:
        """A PDF's (left, bottom, right, top) as the reader's (left, top, right, bottom)."""
        if turn == 0:
            return box[0] - self.left, self.top - box[3], box[2] - self.left, self.top - box[1]
        x0, y0 = self.point(box[0], box[1], turn)
        x1, y1 = self.point(box[2], box[3], turn)
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)

    def height(self, turn: int) -> float:
        """The page's height, for text with this turn."""
        return self.right - self.left if turn % 2 else self.top - self.bottom
