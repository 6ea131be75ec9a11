"""The one state machine, for every table."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from .cards import ACE, TEN, Card, Counts, Deck
from .moves import INSURANCE_ANSWERS, IllegalMoveError, Move, Options, is_finished, legal, options
from .outcome import Outcome, Result, result_of, settle
from .players import Dealer, Hand, Player
from .rules import Deal, Rules


class Phase(Enum):
    INSURANCE = auto()
    PLAYING = auto()
    SECOND_TURN = auto()
    OVER = auto()


class Event(NamedTuple):
    """A card was dealt to this place in a hand, or turned face up there."""

    hand: Hand
    place: int
    turned: bool = False


class Round:
    """One round, from the deal to the payout. Making it deals the cards, and `play` moves it on.

    A round is its set-up plus its moves, with nothing left to chance, so any round can be replayed.
    """

    def __init__(
        self,
        rules: Rules,
        cards: Iterable[Card],
        unseen_at_deal: Counts,
        bet: int,
        chips: int,
        moves: Iterable[Move] = (),
    ) -> None:
        """`cards` may be only the first few of those that `unseen_at_deal` counts."""
        self.rules, self.unseen_at_deal = rules, unseen_at_deal
        self.bet, self.chips_before = bet, chips
        self.deck = Deck(cards)
        self.player, self.dealer = Player(rules, chips), Dealer(rules, self.deck)
        self.hand = self.player.hands[0]
        self.phase = Phase.PLAYING
        self.moves: list[Move] = []
        self.outcomes: list[Outcome] = []
        self.insurance_net = 0
        self.events: list[Event] = []  # since the last move, in order
        self._deal()
        for move in moves:
            self.play(move)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def net(self) -> int:
        return sum(outcome.net for outcome in self.outcomes) + self.insurance_net

    @property
    def result(self) -> Result | None:
        return result_of(self.outcomes, self.net) if self.is_over else None

    @property
    def options(self) -> Options:
        if self.is_over:
            return {}
        if self.phase is Phase.INSURANCE:
            return dict.fromkeys(INSURANCE_ANSWERS)
        can_pay = self.player.chips >= self.bet
        return options(self.hand, len(self.player.hands), can_pay, self.dealer.shows(ACE))

    def after(self, moves: int) -> "Round":
        """This round as it stood after its first few moves."""
        played = self.moves[:moves]
        return Round(
            self.rules, self.deck.dealt, self.unseen_at_deal, self.bet, self.chips_before, played
        )

    def play(self, move: Move) -> None:
        if move not in legal(self.options):
            raise IllegalMoveError(move)
        self.moves.append(move)
        self.events = []
        match move:
            case Move.INSURE | Move.DECLINE:
                self.player.insure(self.bet // 2 if move is Move.INSURE else 0)
                return self._peek()
            case Move.STAND if self.rules.second_turn and self.phase is Phase.PLAYING:
                self._reveal()
                self.phase = Phase.SECOND_TURN
            case Move.STAND:
                self.hand.stood = True
            case Move.HIT:
                self._deal_to(self.hand)
            case Move.DOUBLE:
                self.player.bet(self.hand, self.bet)
                self._deal_to(self.hand)
                self.hand.stood = True
            case Move.SPLIT:
                self.player.split(self.hand)
            case Move.SURRENDER:
                self.hand.surrendered = True
        return self._next_hand()

    def _deal(self) -> None:
        self.player.bet(self.hand, self.bet)
        for step in self.rules.deal_order:
            self._deal_to(self.hand if step is Deal.PLAYER else self.dealer.hand)
        self.dealer.face_down = self.rules.deal_order.count(Deal.DEALER_DOWN)
        offered = self.rules.insurance and self.dealer.shows(ACE)
        if offered and self.player.chips >= self.bet // 2:
            self.phase = Phase.INSURANCE
        else:
            self._peek()

    def _peek(self) -> None:
        self.phase = Phase.PLAYING
        if self.hand.is_natural or self.dealer.hand.is_natural:
            self._finish()

    def _deal_to(self, hand: Hand) -> None:
        self.events.append(Event(hand, len(hand.cards)))
        self.dealer.deal(hand)

    def _reveal(self) -> None:
        hidden = range(self.dealer.face_down)
        self.events += [Event(self.dealer.hand, place, turned=True) for place in hidden]
        self.dealer.reveal()

    def _next_hand(self) -> None:
        hands = self.player.hands
        for hand in hands[hands.index(self.hand) :]:
            self.hand = hand
            if len(hand.cards) == 1:
                self._deal_to(hand)
            if not is_finished(hand, len(hands)):
                return
        self._finish()

    def _finish(self) -> None:
        self.phase = Phase.OVER
        self._play_dealer()
        hands, insurance = self.player.hands, self.player.insurance
        self.outcomes = settle(hands, self.dealer.hand, self.bet)
        self.insurance_net = 2 * insurance if self.dealer.hand.is_natural else -insurance
        self.player.chips += sum(hand.stake for hand in hands) + insurance + self.net

    def _play_dealer(self) -> None:
        dealer = self.dealer
        self._reveal()
        if any(not (h.is_bust or h.surrendered or h.is_natural) for h in self.player.hands):
            while dealer.must_hit():
                self._deal_to(dealer.hand)
        elif not self.rules.hole_card and self._waits_on_a_natural():
            self._deal_to(dealer.hand)

    def _waits_on_a_natural(self) -> bool:
        """Whether a dealer with no hole card could still change a result with a second card."""
        added_bets = sum(hand.stake for hand in self.player.hands) > self.bet
        may_come_back = added_bets and self.rules.natural_takes_one_bet
        at_stake = self.hand.is_natural or self.player.insurance > 0 or may_come_back
        return at_stake and (self.dealer.shows(ACE) or self.dealer.shows(TEN))
