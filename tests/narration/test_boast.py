import re
from pathlib import Path

import pytest
from attrs import evolve
from click.testing import CliRunner
from markdown_it import MarkdownIt

from goblinhorde.cli import main
from goblinhorde.core.text import blanks, number
from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.model.scene_kinds import scene_kinds
from goblinhorde.narration.retelling import boast as boasting
from goblinhorde.narration.retelling import claims
from goblinhorde.narration.retelling.aftermath import aftermath, boast_tables
from goblinhorde.narration.retelling.boast import boast
from goblinhorde.narration.tellers.scene_telling import telling_for
from goblinhorde.play.analysis import analyse
from goblinhorde.play.reckonings import boast_of
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.figures.blanks import BLANKS
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.files import saved_games
from tests.support.saved import KINDS, played, saved

CONTENT = shipped_content()
TABLES = {id: CONTENT.tables[id] for _, id in boast_tables(CONTENT)}
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def told(history):
    return boast(history.header, history.standing)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", ["kept", "a", "b", "c"])
def test_every_claim_has_a_footnote_and_every_fallen_goblin_an_epitaph(kind, seed):
    history = played(kind, seed)
    text, ending = told(history), aftermath(history.header, history.standing)
    marks, notes = re.findall("[¹²³⁴⁵⁶⁷⁸⁹]", text), re.findall(r"^\d\. (.*)", text, re.MULTILINE)
    assert len(marks) == len(notes) > 3 and notes[-1].lower().startswith(ending.outcome)
    assert all(f"**{one.name}:**" in text and one.epitaph in text for one in ending.fallen)
    assert text.endswith(f"seed `{seed}`") and not blanks(text) and len(text) < 2000


def test_the_tale_exaggerates_and_the_footnote_does_not():
    foes = sum(figure.side == "foes" for figure in played().game.figures.values())
    text = told(played())
    assert f"1. There were {number(foes)}" in text
    assert int(re.search(r"([\d,]+) soldiers", text)[1].replace(",", "")) > 30 * foes


def test_a_defeat_is_a_boast_too_and_so_is_half_a_game():
    *moves, last = played().standing
    ends = (ev.AdventureEnded("lost") if e.tag == "adventure-ended" else e for e in last.events)
    defeat = boast(played().header, [*moves, evolve(last, events=tuple(ends))])
    assert any(line in defeat for line in TABLES["boast-lost"].lines) and ". Lost after" in defeat
    assert "It is not over yet." in told(played(moves=0))


@pytest.mark.parametrize("name", ["", "_" * 76, "𝔊" * 76])
def test_even_the_death_of_a_whole_horde_fits_in_a_chat(name):
    history = played("horde", moves=0)
    introduced, opening = history.standing
    goblins = history.game.standing("goblins")
    renamed = (
        evolve(e, figures=tuple(evolve(f, name=f"{name}{f.name}"[:80]) for f in e.figures))
        if isinstance(e, ev.UnitArrived) else e
        for e in opening.events
    )  # fmt: skip
    deaths = (event for one in goblins for event in (ev.Fell(one.id, "Pie"), ev.Died(one.id)))
    events = (*renamed, *deaths, ev.AdventureEnded("lost"))
    text = boast(history.header, [introduced, evolve(opening, events=events)])
    assert len(text.encode("utf-16-le")) < 2 * 2000 and "the ghost of" in text and "`kept`" in text
    assert name or all(goblin.name in text for goblin in goblins)


@pytest.mark.slow
@pytest.mark.parametrize(
    "typed",
    [
        "Grub[/]",
        "**b** _i_ ~~s~~",
        "<img src=x>",
        "[a](b) ![c](d)",
        "`x` ``",
        "# 1. &amp; \\",
        "1)",
    ],
)
def test_what_a_person_wrote_stays_text(typed):
    boss = evolve(CONTENT.bosses["grubnik"], name=typed)
    content = evolve(CONTENT, bosses={"grubnik": boss})
    session = GameSetup(content, seed=typed).skirmish(
        evolve(CONTENT.scenarios["cave-mouth"], name=typed)
    )
    list(session.play_out())
    blocks = MARKDOWN.parse(told(session.history))
    spans = [span for block in blocks for span in block.children or ()]
    assert {span.type for span in spans} == {"text", "strong_open", "strong_close", "code_inline"}
    assert {block.tag for block in blocks} <= {"", "p", "blockquote", "ol", "ul", "li"}
    assert [span.content for span in spans if span.type == "code_inline"] == [typed]
    heading = "".join(span.content for span in blocks[1].children)
    assert heading.startswith(f"{typed}: as told to the chief by ") and heading.endswith(typed)


def test_each_table_has_an_occasion_and_only_blanks_that_are_filled():
    source = Path(claims.__file__).read_text("utf-8") + Path(boasting.__file__).read_text("utf-8")
    occasions = {id.removeprefix("boast-") for id in TABLES} - {"won", "lost", "drawn"}
    kinds = {kind for kind in scene_kinds() if telling_for(kind).boasted}
    assert {occasion for occasion in occasions if f'"{occasion}"' not in source} == kinds
    lines = [line for table in TABLES.values() for line in table.lines]
    assert {blank for line in lines for blank in blanks(line)} <= {*BLANKS, "foes", "many"}
    assert len(set(lines)) == len(lines)


def test_the_command_prints_it_even_for_a_save_with_no_lines_of_its_own():
    plain = evolve(CONTENT, tables={k: t for k, t in CONTENT.tables.items() if k not in TABLES})
    session = GameSetup(plain, seed="kept").skirmish(CONTENT.scenarios["cave-mouth"])
    list(session.play_out())
    saved(session.history)
    printed = CliRunner().invoke(main, ["replay", "--print", "boast"]).stdout
    assert printed == boast_of(played(), analyse(played(), quick=True), Content()) + "\n"
    assert "to win at the start, dice" in printed


@pytest.mark.slow
def test_printing_does_not_wait_to_judge_a_long_battle(monkeypatch):
    monkeypatch.setattr("goblinhorde.cli.commands.replay.LONGEST_JUDGED", 5)
    saved(played())
    words = ["replay", "--print", "boast"]
    hurried = CliRunner().invoke(main, words)
    assert hurried.stdout == told(played()) + "\n" and "analyse --quick" in hurried.stderr
    CliRunner().invoke(main, ["analyse", "--quick", str(saved_games()[0])])
    assert "to win at the start" in CliRunner().invoke(main, words).stdout
