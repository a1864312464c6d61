"""Savage Worlds Deluxe, with the 2015 change to Shaken.

docs/players/rules.md lists what is left out or changed. The reasons for powers are in
`rules.battle.powers`, and these are the rest:

- Suppressive and double-tap fire, shotguns, pistols in melee: nobody has the guns.
- Rapid Attack: three dice at -4 would double the attack menu, and Frenzy is the same gamble.
- Nonlethal damage, Finishing Move: one who is down is out of the fight, and the dice say who lives.
- Improvised weapons, breaking things, shooting through obstacles: a map's only furniture is the
  things that can be used, and its walls are what make it a puzzle.
- Crouching, near-total cover: three grades of cover are all that a square can show.
- Shield bash: shove and trip are the pushes that change the map.
- Springing up when attacked: a trip would then open nobody to the gang.
- Charges, set spears, hitting the mount, being thrown: rider and mount are one figure.
- Heights, climbing, jumping: maps are flat.
- Catching fire, smoke: the ground burns instead, where it can be seen and avoided.
- Diving on a bomb, or throwing it back: Meat Shield is the goblin way.
- Cooperative rolls in a fight: ganging up does that job without a roll for each goblin.
- The Fright Table, nausea: phobias and heart attacks need a Game Master.
- A missed bomb drifts only a d6: 2d6 or 3d6 would leave most maps.
- Poison and disease are short: a slow death would fall between scenes, with nothing to decide.
- A rider has no penalty to shoot in a chase: the cards' own penalties allow for jolting.
"""
