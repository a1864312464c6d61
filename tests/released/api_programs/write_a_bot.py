import goblinhorde


def hothead(view: goblinhorde.View) -> goblinhorde.Command:
    attacks = [command for command in view.commands if command.kind == "attack"]
    return max(attacks, key=lambda attack: attack.odds.get("hit", 0), default=view.advice)


for rules in ("savage", "swift"):
    print(rules, goblinhorde.start_skirmish(seed=7, rules=rules).play_out(hothead))
