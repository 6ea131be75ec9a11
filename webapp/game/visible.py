"""What the player can see. Pages and the coach get only this, so they cannot leak a card."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import ACE, TEN, Card, Counts, fresh_composition, score, values_of, without
from .moves import Move, Options, legal
from .outcome import TALLIED, Outcome, Result
from .players import Hand
from .round import Phase, Round
from .rules import Rules
from .table import Table

# In spare bets. Three splits and four doubles: no round can use more.
UNLIMITED_CHIPS = 7


class HandView(NamedTuple):
    cards: tuple[Card | None, ...]  # None is a face-down card
    total: int
    is_soft: bool
    is_natural: bool
    stake: int = 0
    in_play: bool = False
    outcome: Outcome | None = None

    @property
    def face_up(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.cards))


class EventView(NamedTuple):
    """A card was dealt, or turned face up."""

    hand: int | None  # which of the player's; None is the dealer's
    place: int
    turned: bool


class Decision(NamedTuple):
    """Everything that bears on the value of the next move, and nothing else."""

    rules: Rules
    hand: tuple[int, ...]
    dealer: tuple[int, ...]
    unseen: Counts
    legal: tuple[Move, ...]
    hands: int = 1
    hands_waiting: int = 0
    spare_bets: int = UNLIMITED_CHIPS

    @property
    def is_insurance(self) -> bool:
        return Move.INSURE in self.legal

    @property
    def total(self) -> int:
        return score(self.hand, self.rules.soft_aces)[0]

    @property
    def is_natural(self) -> bool:
        return self.rules.naturals and self.hand == (ACE, TEN) and self.hands == 1


class RoundView(NamedTuple):
    rules: Rules
    phase: Phase
    dealer: HandView
    hands: tuple[HandView, ...]
    options: Options
    unseen: Counts
    bet: int
    spare_bets: int = UNLIMITED_CHIPS
    active: int = 0
    insurance: int = 0
    insurance_net: int = 0
    net: int = 0
    result: Result | None = None
    last_move: Move | None = None
    events: tuple[EventView, ...] = ()  # since the last move, in order
    split_into: int = 1  # how many hands the one in play is among
    hands_waiting: int = 0  # how many of those come after it

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def hand(self) -> HandView:
        return self.hands[self.active]

    def hand_of(self, event: EventView) -> HandView:
        return self.dealer if event.hand is None else self.hands[event.hand]

    def showing_after(self, event: EventView) -> list[Card]:
        """The face-up cards of an event's hand, as they were just after it."""
        to_come = self.events[self.events.index(event) + 1 :]
        later = {other.place for other in to_come if other.hand == event.hand}
        cards = enumerate(self.hand_of(event).cards)
        return [card for place, card in cards if card and place not in later]

    @property
    def decision(self) -> Decision:
        return Decision(
            self.rules,
            values_of(self.hand.face_up),
            values_of(self.dealer.face_up),
            self.unseen,
            legal(self.options),
            hands=self.split_into,
            hands_waiting=self.hands_waiting,
            spare_bets=self.spare_bets,
        )


class TableView(NamedTuple):
    rules: Rules
    round: RoundView | None
    legal: tuple[Move, ...]
    in_play: bool
    chips: int
    offered_bet: int
    tally: tuple[int, ...]  # wins, losses and ties
    recent: tuple[Result, ...]
    unseen: Counts  # with a shuffle due, the whole shoe
    cards_left: int
    shuffle_due: bool


def view_round(round_: Round) -> RoundView:
    rules, dealer, player = round_.rules, round_.dealer, round_.player
    seen = [card.value for hand in player.hands for card in hand.cards]
    seen += [card.value for card in dealer.face_up]
    hands = tuple(
        HandView(
            tuple(hand.cards),
            hand.total,
            hand.is_soft,
            hand.is_natural,
            stake=hand.stake,
            in_play=hand is round_.hand and not round_.is_over,
            outcome=round_.outcomes[place] if round_.is_over else None,
        )
        for place, hand in enumerate(player.hands)
    )
    events = tuple(
        EventView(None if hand is dealer.hand else player.hands.index(hand), place, turned)
        for hand, place, turned in round_.events
    )
    return RoundView(
        rules,
        round_.phase,
        view_cards(rules, dealer.face_up, dealer.face_down),
        hands,
        round_.options,
        without(round_.unseen_at_deal, seen),
        round_.bet,
        spare_bets=min(player.chips // round_.bet, UNLIMITED_CHIPS),
        active=player.hands.index(round_.hand),
        insurance=player.insurance,
        insurance_net=round_.insurance_net,
        net=round_.net,
        result=round_.result,
        last_move=round_.moves[-1] if round_.moves else None,
        events=events,
        split_into=len(hands),
        hands_waiting=len(hands) - player.hands.index(round_.hand) - 1,
    )


def view_table(table: Table) -> TableView:
    round_ = view_round(table.round) if table.round else None
    shuffle_due = table.shuffle_due and not table.in_play
    unseen = round_.unseen if round_ and not shuffle_due else fresh_composition(table.rules.decks)
    return TableView(
        table.rules,
        round_,
        table.legal_moves,
        table.in_play,
        table.chips,
        min(table.last_bet, table.highest_bet),
        tuple(table.tally.get(result, 0) for result in TALLIED),
        tuple(table.recent),
        unseen,
        cards_left=len(table.shoe) if round_ else sum(unseen),
        shuffle_due=shuffle_due,
    )


def view_cards(rules: Rules, face_up: Sequence[Card], face_down: int = 0) -> HandView:
    shown = Hand(rules, face_up)
    cards = (*[None] * face_down, *face_up)
    return HandView(cards, shown.total, shown.is_soft, shown.is_natural)
