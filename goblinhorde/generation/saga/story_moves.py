"""Answering a saga that waits for the story: with missions, or with the job's adventure."""

from attrs import evolve

from goblinhorde.generation.adventures.assembly import generate, wares
from goblinhorde.generation.adventures.draws import TableDraws
from goblinhorde.generation.saga.missions import missions
from goblinhorde.generation.saga.nemeses import with_nemeses
from goblinhorde.generation.saga.scaling import current_party_strength, scale_adventure
from goblinhorde.generation.saga.threads import tables_for
from goblinhorde.model import commands as cmd
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.content import Content
from goblinhorde.model.state import Game
from goblinhorde.model.steps import AwaitMissions
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import bosses
from goblinhorde.rules.war.lookups import atlas_of, episode_in_hand


def story_move(content: Content, game: Game) -> cmd.Command:
    """The next command of the answer. `content` is all that is installed, as it was written."""
    if game.steps[-1] == AwaitMissions():
        offers = missions(_made_whole(content, game), game)
        return cmd.OfferMissions(rules_of(game).conversion.filled(offers))
    id = f"chapter-{len(game.current_saga.chapters)}"
    if id in game.content.adventures:
        return cmd.StageChapter(id)
    return cmd.Introduce(_new_to(game, content, evolve(_adventure(content, game), id=id)))


def _made_whole(content: Content, game: Game) -> Content:
    """Packs come and go. The log has the map, and whatever on it or in memory is now missing."""
    saga, atlas = game.current_saga, atlas_of(game)
    threads = (*saga.memory.threads, *filter(None, [saga.chapters[-1].job.thread]))
    foes = [*(one.creature for one in saga.memory.nemeses), *(one.creature for one in threads)]
    named = [
        *(("places", id) for id in (*atlas.sites, *saga.ruins)),
        *(("creatures", id) for id in foes if id),
    ]
    gone = game.content.needed_by(one for one in named if one[1] not in content.of(one[0]))
    return evolve(content | (gone - content), ruleset=content.ruleset, atlases={atlas.id: atlas})


def _adventure(content: Content, game: Game) -> AdventureDef:
    if episode := episode_in_hand(game):
        scaled = scale_adventure(game, game.content.adventures[episode.adventure])
        adventure_def = rules_of(game).conversion.filled(scaled)
        return adventure_def if adventure_def.wares else evolve(adventure_def, wares=_wares(game))
    job, content = game.current_saga.chapters[-1].job, _made_whole(content, game)
    adventure_def = generate(
        tables_for(content, game.current_saga, job), job.seed, rank=job.rank,
        difficulty=game.current_saga.difficulty,
        party=len(bosses(game)), strength=round(current_party_strength(game)), short=True,
    )  # fmt: skip
    return rules_of(game).conversion.adapt_adventure(
        with_nemeses(content, game.current_saga, job, adventure_def)
    )


def _wares(game: Game) -> tuple[str, ...]:
    """The pedlar in camp has the last adventure's wares, so each adventure needs some."""
    return wares(game.content, TableDraws(f"{game.seed} chapter {len(game.current_saga.chapters)}"))


def _new_to(game: Game, content: Content, adventure_def: AdventureDef) -> Content:
    """The adventure and what it names, less what the log has. A saga's definitions never change."""
    whole = (
        rules_of(game).conversion.adapt(content)
        | game.content
        | Content(adventures={adventure_def.id: adventure_def})
    )
    return whole.needed_by([("adventures", adventure_def.id)]) - game.content
