"""Telling a log, or explaining content: the running story, boast, chronicle and compendium."""
