"""Swift d12, as Richard Woolcock described it in September 2017, with this game's rulings."""
