"""Which sentences are wanted."""

from dataclasses import dataclass

from sentfilter.document import Via
from sentfilter.errors import UsageError
from sentfilter.model.card import DEFAULT_MODEL, Card, read_card
from sentfilter.selection.by_class import ClassFilter
from sentfilter.selection.words import words_of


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
        for name in self.about:
            if not words_of(name):
                raise UsageError(f"a name needs a letter or a digit, and {name!r} has none")

    @property
    def needs_whole_document(self) -> bool:
        return bool(self.about) or self.top is not None

    @property
    def via(self) -> Via | None:
        """Why a sentence is there, if no name chose it."""
        return "class" if self.classes and not self.invert else None

    def cards(self) -> tuple[Card, ...]:
        """The models to label with."""
        return with_prose(self.card) if self.needs_whole_document else (self.card,)


def with_prose(card: Card) -> tuple[Card, ...]:
    """A model, followed by the bundled one that finds names, unless it is that one."""
    prose = read_card(DEFAULT_MODEL)
    return (card,) if prose.digest == card.digest else (card, prose)
