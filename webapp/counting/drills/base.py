"""What every drill does: ask, mark the answer, and keep a record."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace

from ...coach.counts import count_of, tag
from ...game.cards import CARDS, Card, cards_from
from ...store.parts import Part
from ...store.sessions import Session
from ..forms import read_count
from ..state import DrillState


class Prompt(NamedTuple):
    """A question, with all that is needed to mark it and to explain it later."""

    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()


class Drill(ABC):
    """The question follows from what is stored, so a page need not write to ask it."""

    name: ClassVar[str]  # of its address, its template and its part of the session
    title: ClassVar[str]
    in_a_row: ClassVar[int]  # the standard to reach
    numbers_in_a_prompt: ClassVar[int] = 0

    def __init__(self, session: Session, now: float) -> None:
        self.session, self.now, self.part = session, now, Part(self.name, DrillState)
        self.state = self.part.load(session)

    @abstractmethod
    def ask(self, chooser: Random) -> Prompt: ...

    @abstractmethod
    def solve(self, prompt: Prompt) -> float: ...

    @abstractmethod
    def describe(self, prompt: Prompt) -> dict[str, Any]:
        """The values that the drill's template shows of a question and of its solution."""

    def is_right(self, prompt: Prompt, answer: float) -> bool:
        return answer == self.solve(prompt)

    @property
    def standard(self) -> str:
        return f"{self.in_a_row} right in a row"

    @property
    def is_passed(self) -> bool:
        return max(self.state.best_streak, self.state.streak) >= self.in_a_row

    @cached_property
    def prompt(self) -> Prompt:
        return self.ask(self.part.chooser(self.session))

    @property
    def last_prompt(self) -> Prompt | None:
        prompt = Prompt(tuple(cards_from(self.state.cards)), tuple(self.state.numbers))
        return prompt if any(prompt) and len(prompt.numbers) == self.numbers_in_a_prompt else None

    def answer(self, form: Mapping[str, str]) -> None:
        self.part.save(self.session, self.marked(form))

    def marked(self, form: Mapping[str, str]) -> DrillState:
        answer = read_count(form.get("count", ""))
        streak = self.state.streak + 1 if self.is_right(self.prompt, answer) else 0
        return replace(
            self.state,
            cards=" ".join(self.prompt.cards),
            numbers=list(self.prompt.numbers),
            answer=answer,
            streak=streak,
            best_streak=max(self.state.best_streak, self.state.streak, streak),
        )


class CardDrill(Drill):
    """Asks for the count of some cards."""

    def solve(self, prompt: Prompt) -> float:
        return count_of(prompt.cards)

    def describe(self, prompt: Prompt) -> dict[str, Any]:
        return {"cards": prompt.cards, "tags": [(card, tag(card)) for card in prompt.cards]}

    def draw(self, chooser: Random, how_many: int) -> Prompt:
        """From the same pack as the last cards, which are still on the page."""
        pack = [card for card in CARDS.values() if card not in self.state.cards.split()]
        return Prompt(tuple(chooser.sample(pack, how_many)))
