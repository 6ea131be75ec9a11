"""The plays on the card of indices, scheduled like other practice."""

from collections.abc import Mapping
from functools import cached_property, partial
from math import ceil, floor
from random import Random
from typing import Any

from ...coach.cells import INSURANCE
from ...coach.chart import chart
from ...coach.indices import Index, indices
from ...game.cards import ACE, TEN, cards_from
from ...game.moves import Move
from ...game.rules import CASINO, Rules
from ...learn.questions import with_suits
from ...learn.schedule import reviewed
from ...store import parts, reviews
from .base import Drill, Prompt

# A prompt and an answer hold a move as its number here. They are stored, so only add to it.
MOVES = [Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.INSURE, Move.DECLINE]
CLEAR_OF_THE_INDEX = 0.5
FURTHEST = 2


class IndexPlays(Drill):
    name = "index-plays"
    title = "Index plays"
    in_a_row = 20
    numbers_in_a_prompt = 4

    def ask(self, chooser: Random) -> Prompt:
        play = self._play
        below, above = floor(play.at - CLEAR_OF_THE_INDEX), ceil(play.at + CLEAR_OF_THE_INDEX)
        step = chooser.randint(0, FURTHEST)
        count = chooser.choice([below - step, above + step])
        deal = (
            ((9, TEN), (ACE,))
            if play.cell == INSURANCE
            else chart(self._rules).cells[play.cell].example[:2]
        )
        moves = MOVES.index(play.below), MOVES.index(play.above)
        cards = cards_from(" ".join(with_suits(*deal, chooser)))
        return Prompt(tuple(cards), (count, round(10 * play.at), *moves))

    @property
    def last_prompt(self) -> Prompt | None:
        prompt = super().last_prompt
        return prompt if prompt and set(prompt.numbers[2:]) <= set(range(len(MOVES))) else None

    def solve(self, prompt: Prompt) -> float:
        count, tenths, below, above = prompt.numbers
        return above if 10 * count >= tenths else below

    def describe(self, prompt: Prompt) -> dict[str, Any]:
        count, tenths, *moves = prompt.numbers
        below, above = (MOVES[place] for place in moves)
        return {
            "player": prompt.cards[:-1],
            "dealer": prompt.cards[-1:],
            "count": count,
            "index": tenths / 10,
            "below": below,
            "above": above,
            # In the order of the table's buttons, which gives nothing away.
            "choices": [(place, MOVES[place].capitalize()) for place in sorted(moves)],
        }

    def answer(self, form: Mapping[str, str]) -> None:
        state = self.marked(form)
        change = partial(reviewed, right=state.streak > 0, now=self.session.now)
        reviews.update(self.session, CASINO.table, _review_key(self._play), change)
        self.part.save(self.session, state)

    @cached_property
    def _rules(self) -> Rules:
        return parts.table_rules(self.session, CASINO.table)

    @cached_property
    def _play(self) -> Index:
        """What is due; else the most valuable that is new; else what was asked longest ago."""
        stored = reviews.everything(self.session)
        card = {
            play: stored.get((CASINO.table, _review_key(play)))
            for play in indices(self._rules).card
        }
        started = {play: review for play, review in card.items() if review}
        due = [play for play, review in started.items() if review.due <= self.now]
        new = [play for play in card if play not in started]
        return next(iter(due + new), None) or min(started, key=lambda play: started[play].reviewed)


def _review_key(play: Index) -> str:
    return f"index {play.cell} {play.below} {play.above} {round(play.at)}"
