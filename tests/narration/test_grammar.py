import pytest

from goblinhorde.narration.grammar import Person, a, crowd, plural_verb, sentence


def goblin(name):
    return Person(name, name, "goblins", "gang", "she", "her", "goblins")


SIR = Person("sir", "Sir Aldous", "foes", "sir", "he", "his", "")


@pytest.mark.parametrize(
    "phrase",
    ["an axe", "a spear", "an improvised weapon", "some goggles", "a unicorn", "a cutlass"],
)
def test_articles(phrase):
    assert a(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize(
    ("one", "several"),
    [
        ("is down", "are down"),
        ("does not get up", "do not get up"),
        ("dives for cover", "dive for cover"),
        ("reaches out", "reach out"),
        ("tries to hide", "try to hide"),
        ("goes on Hold", "go on Hold"),
    ],
)
def test_verbs_agree_with_a_crowd(one, several):
    assert plural_verb(one) == several


def test_a_crowd_counts_extras_and_names_wild_cards():
    people = [goblin("Snik"), SIR, goblin("Wart"), goblin("Pib")]
    assert crowd(people) == "Three goblins and Sir Aldous"
    assert crowd(people[1:]) == "Sir Aldous and two goblins"


def test_a_name_keeps_its_own_case():
    assert sentence([goblin("de Snik")], ["is down"]) == "de Snik is down."


def test_pronouns_follow_the_subject():
    assert sentence([goblin("Snik")], ["keeps {his} nerve"]) == "Snik keeps her nerve."
    pair = [goblin("Snik"), goblin("Wart")]
    assert sentence(pair, ["keeps {his} nerve"]) == "Snik and Wart keep their nerve."


def test_a_second_is_is_left_out():
    assert sentence([SIR], ["is Tricked", "is Shaken"]) == "Sir Aldous is Tricked and Shaken."


def test_a_lone_nameless_extra_in_a_list_takes_an_article():
    archer = Person("a", "Archer", "foes", "a", "he", "his", "archers", nameless=True)
    assert crowd([SIR, archer]) == "Sir Aldous and an archer"
    assert crowd([archer, SIR]) == "An archer and Sir Aldous"
    assert crowd([SIR, goblin("Snik")]) == "Sir Aldous and Snik"
