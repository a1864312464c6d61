"""References between entries, turned round."""

from collections import defaultdict

from goblinhorde.model.content import KINDS, Content, Reference, references


def users_by_entry(content: Content) -> dict[Reference, list[Reference]]:
    """For each entry that others name, those others."""
    users = defaultdict(list)
    for kind in KINDS:
        for id, entry in content.of(kind).items():
            for used in dict.fromkeys(references(entry)):
                users[used].append((kind, id))
    return dict(users)
