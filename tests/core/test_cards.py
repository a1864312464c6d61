"""The deck."""

from goblinhorde.core import cards


def test_there_are_54_different_cards_and_13_clubs():
    assert (len(set(cards.DECK)), sum(map(cards.is_club, cards.DECK))) == (54, 13)


def test_rank_comes_before_suit_and_the_red_joker_before_the_black():
    hand = ["2C", "2D", "2H", "2S", "10C", "JC", "AS", "BJ", "RJ"]
    assert sorted(set(hand), key=cards.strength) == hand
    assert [cards.rank(card) for card in hand[3:]] == [2, 10, 11, 14, 15, 15]


def test_faces():
    assert [cards.face(card) for card in ("10H", "JC", "RJ")] == ["10♥", "J♣", "Joker"]
