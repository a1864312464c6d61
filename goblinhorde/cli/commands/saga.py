"""`goblinhorde saga`"""

from pathlib import Path
from typing import Any, get_args

import click

from goblinhorde.cli import completion, flags
from goblinhorde.cli.lookup import find, find_party, installed
from goblinhorde.cli.play_mode import PlayMode
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import with_saga


@click.command()
@click.argument("campaign_id", metavar="[ID]", required=False, shell_complete=completion.campaigns)
@click.option(
    "--difficulty",
    type=click.Choice(get_args(Difficulty), case_sensitive=False),
    default="normal",
    help="How strong the foes are. The default is normal.",
)
@flags.seed
@flags.rules
@flags.bosses
@flags.save("Save here, in a new file. With --auto, nothing is saved without this.")
@flags.auto
@flags.as_json
@flags.house_rules
@flags.chase_rules
@flags.ascii_only
def saga(
    campaign_id: str | None,
    difficulty: Difficulty,
    seed: str | None,
    ruleset: str,
    bosses: tuple[str, ...],
    save: Path | None,
    auto: bool,
    as_json: bool,
    ascii: bool,
    **switches: Any,
) -> None:
    """Begin a saga: a whole war, over several evenings.

    'goblinhorde resume' goes on with one. ID names a campaign from a pack.
    """
    flags.json_needs_auto(as_json, auto)
    library, party = find_party(with_saga(installed()), bosses)
    campaigns = library.content.campaigns
    campaign = find(campaigns, campaign_id or next(iter(campaigns)), "campaign")
    mode = PlayMode.of(ruleset, switches, auto=auto, ascii=ascii)
    setup = mode.applied_to(GameSetup(library.content, party, seed=seed, difficulty=difficulty))
    mode.play(library, setup.saga(campaign.id), party, save, as_json=as_json)
