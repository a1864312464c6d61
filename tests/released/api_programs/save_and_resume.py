from collections import Counter

import goblinhorde

with goblinhorde.start_adventure(seed=7, bosses=["morga"], save="raid.jsonl") as game:
    print(game.view.question)
    game.play(game.view.advice)

with goblinhorde.resume("raid.jsonl") as game:
    game.play_out()

log = goblinhorde.read_log("raid.jsonl")
print(log.title, log.outcome, Counter(event["type"] for event in log.events()).most_common(3))
