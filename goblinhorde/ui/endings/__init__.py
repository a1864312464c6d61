"""The screens that end a skirmish, an adventure and a saga, and keeping a boss afterwards."""
