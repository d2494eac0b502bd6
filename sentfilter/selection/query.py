"""Which sentences are wanted."""

from dataclasses import dataclass

from sentfilter.errors import UsageError
from sentfilter.model.card import DEFAULT_MODEL, Card, read_card
from sentfilter.selection.by_class import ClassFilter


@dataclass(frozen=True, slots=True)
class Query:
    card: Card  # of the model whose classes are meant
    classes: ClassFilter = ()
    threshold: float | None = None
    about: tuple[str, ...] = ()
    pronouns: bool = True
    top: int | None = None
    invert: bool = False
    max_count: int | None = None
    before: int = 0
    after: int = 0

    def __post_init__(self) -> None:
        if self.threshold is not None and not 0 <= self.threshold <= 1:
            raise UsageError(f"the threshold must be from 0 to 1, not {self.threshold}")
        if min(self.max_count or 0, self.before, self.after) < 0:
            raise UsageError("a number of sentences cannot be negative")
        if self.top is not None and self.top < 1:
            raise UsageError(f"top must be at least 1, not {self.top}")

    @property
    def needs_whole_document(self) -> bool:
        return bool(self.about) or self.top is not None

    def cards(self) -> tuple[Card, ...]:
        """The models to label with. The last is the bundled one whenever names must be found."""
        if not self.needs_whole_document:
            return (self.card,)
        prose = read_card(DEFAULT_MODEL)
        return (self.card,) if prose.digest == self.card.digest else (self.card, prose)
