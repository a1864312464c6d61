"""Powers: spells, miracles, and the special actions and reactions of creatures.

Why they depart from Savage Worlds Deluxe, as docs/players/rules.md says that they do:

- No touch attacks: a power that needs touch is cast on a friend.
- No sins: nobody can say what a goblin's god would draw the line at.
- No extra targets, or areas for Blind and Entangle: each would add a row to the menu for every
  figure in reach. Stun and Havoc are the area powers. A form for each price would bury it too.
- No trappings, and not every power: most need a Game Master. A pack can add those that do not.
- Backlash and brainburn never wound: only damage does, so that there is always a hit to Soak.
- Weird Science has one device, and so one way for it to go wrong.
- Upkeep has one price, so that no round ends in a list of questions.
- Bolts share a roll, so that the odds shown are exact and there is nothing to assign afterwards.
- Blindness lasts a fixed time: ending with Shaken, its -6 would never touch an action.
- Havoc flings outward from its centre, so that a foe can be aimed at a pit.
- A Barrier is straight, as one cursor cannot draw a shape; and its Parry 2 is all but a sure hit.
- Boost and Lower Trait reach only the traits that a fight rolls.
- Entangle forbids no skill, so that a victim always has something to try.
- Deflection is no armor against areas: diving clear is the defence against those.
- Healing skips Extras, who roll after the fight, and poison, which soon wears off.
- Puppet has no second roll, since turning on friends is all that it is ever used for.
- Invisibility asks for no Notice roll: hiding already settles who is seen.
"""
