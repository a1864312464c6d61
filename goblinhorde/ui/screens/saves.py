def last_unfinished():
    return None
