import goblinhorde

content = goblinhorde.load_content()
assert content.names("scenarios")["cave-mouth"] == "The Cave Mouth"

game = goblinhorde.start_skirmish("cave-mouth", seed="pie day", content=content)
for command in game.view.commands[:5]:
    print(command.kind, command.text, command.odds)
game.play(game.view.commands[0])
print("\n".join(game.log.story(dice=True)))
