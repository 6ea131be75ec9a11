"""The one state machine. A round is its set-up plus its moves, so any round can be replayed."""

from collections.abc import Iterable
from enum import Enum, auto

from .cards import ACE, TEN, Card, Counts, Deck
from .moves import INSURANCE_ANSWERS, IllegalMove, Move, Options, is_finished, legal, options
from .outcome import Outcome, Result, result_of, settle
from .players import Dealer, Hand, Player
from .rules import Deal, Rules


class Phase(Enum):
    INSURANCE = auto()
    PLAYING = auto()
    SECOND_TURN = auto()
    OVER = auto()


class Round:
    def __init__(
        self,
        rules: Rules,
        cards: Iterable[Card],
        shoe: Counts,
        bet: int,
        chips: int,
        moves: Iterable[Move] = (),
    ) -> None:
        """`shoe` counts the cards unseen at the deal, of which `cards` may be only the first."""
        self.rules, self.shoe, self.bet, self.chips_before = rules, shoe, bet, chips
        self.deck = Deck(cards)
        self.player, self.dealer = Player(rules, chips), Dealer(rules, self.deck)
        self.hand = self.player.hands[0]
        self.phase = Phase.PLAYING
        self.moves: list[Move] = []
        self.outcomes: list[Outcome] = []
        self.insurance_net = 0
        # What the last move changed, so that a page can point it out.
        self.drawn: Card | None = None
        self.older_cards: dict[Hand, int] = {}
        self.was_face_down = 0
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
        return options(self.hand, len(self.player.hands), self.player.chips >= self.bet)

    def after(self, moves: int) -> "Round":
        """This round as it stood after its first few moves."""
        played = self.moves[:moves]
        return Round(self.rules, self.deck.dealt, self.shoe, self.bet, self.chips_before, played)

    def play(self, move: Move) -> None:
        if move not in legal(self.options):
            raise IllegalMove(move)
        self.moves.append(move)
        self.older_cards = {hand: len(hand.cards) for hand in self.player.hands + self.dealer.hands}
        self.drawn, self.was_face_down = None, self.dealer.face_down
        match move:
            case Move.INSURE | Move.DECLINE:
                self.player.insure(self.bet // 2 if move is Move.INSURE else 0)
                return self._peek()
            case Move.STAND if self.rules.second_turn and self.phase is Phase.PLAYING:
                self.dealer.reveal()
                self.phase = Phase.SECOND_TURN
            case Move.STAND:
                self.hand.stood = True
            case Move.HIT:
                self._draw()
            case Move.DOUBLE:
                self.player.bet(self.hand, self.bet)
                self._draw()
                self.hand.stood = True
            case Move.SPLIT:
                self.player.split(self.hand)
                self.older_cards[self.hand] = 1
            case Move.SURRENDER:
                self.hand.surrendered = True
        return self._next_hand()

    def _deal(self) -> None:
        self.player.bet(self.hand, self.bet)
        for step in self.rules.deal_order:
            self.dealer.deal(self.hand if step is Deal.PLAYER else self.dealer.hand)
            self.dealer.face_down += step is Deal.DEALER_DOWN
        offered = self.rules.insurance and self.dealer.face_up[0].value == ACE
        if offered and self.player.chips >= self.bet // 2:
            self.phase = Phase.INSURANCE
        else:
            self._peek()

    def _peek(self) -> None:
        self.phase = Phase.PLAYING
        if self.hand.is_natural or self.dealer.hand.is_natural:
            self._finish()

    def _draw(self) -> None:
        self.dealer.deal(self.hand)
        self.drawn = self.hand.cards[-1]

    def _next_hand(self) -> None:
        hands = self.player.hands
        for hand in hands[hands.index(self.hand) :]:
            self.hand = hand
            if len(hand.cards) == 1:
                self.dealer.deal(hand)
            if not is_finished(hand, len(hands)):
                return
        self._finish()

    def _finish(self) -> None:
        self.phase = Phase.OVER
        self._play_dealer()
        hands, insurance = self.player.hands, self.player.insurance
        self.outcomes = [settle(hand, self.dealer.hand) for hand in hands]
        self.insurance_net = 2 * insurance if self.dealer.hand.is_natural else -insurance
        self.player.chips += sum(hand.stake for hand in hands) + insurance + self.net

    def _play_dealer(self) -> None:
        dealer = self.dealer
        dealer.reveal()
        if any(not (h.is_bust or h.surrendered or h.is_natural) for h in self.player.hands):
            while dealer.must_hit():
                dealer.deal(dealer.hand)
        elif len(dealer.hand.cards) == 1:
            # Without a hole card, a natural and an insurance bet still wait on a second card.
            threatened = self.hand.is_natural and dealer.face_up[0].value in (ACE, TEN)
            if threatened or self.player.insurance:
                dealer.deal(dealer.hand)
