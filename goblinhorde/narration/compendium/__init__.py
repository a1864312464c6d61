"""Content put into exact English, for the compendium and wherever else it is explained."""
