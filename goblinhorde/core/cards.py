"""The 54 playing cards, written as `KS`, `10H`, `RJ` (red Joker) and `BJ`."""

from typing import Annotated

Card = Annotated[str, "a card"]

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
JOKERS = ("BJ", "RJ")
DECK: tuple[Card, ...] = (*(rank + suit for rank in RANKS for suit in SUITS), *JOKERS)
_STRENGTH = {card: place for place, card in enumerate(DECK)}


def strength(card: Card) -> int:
    """A sort key: the Two of Clubs is lowest and the red Joker highest."""
    return _STRENGTH[card]


def rank(card: Card) -> int:
    """2 to 14 for Two to Ace, and 15 for a Joker."""
    return _STRENGTH[card] // len(SUITS) + 2


def is_joker(card: Card) -> bool:
    return card in JOKERS


def is_club(card: Card) -> bool:
    return card.endswith("C")


def face(card: Card) -> str:
    return "Joker" if is_joker(card) else card[:-1] + SUITS[card[-1]]
