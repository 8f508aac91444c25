"""Guess from their names what a table's columns are. The user confirms each guess."""

import re

WORDS = {
    "split": "split|set|subset|side|partition",
    "folds": "folds?|kfold|cv",
    "group": "group|player|patient|user|subject|customer|person|participant|student|"
    "device|member|site",
    "time": "time|timestamp|datetime|date|day|week|month|year|visit",
    "label": "label|target|y|class|outcome|result|diagnosis",
    "id": "id|row|record|index|uuid",
}


def suggest(header: list[str]) -> dict[str, str]:
    """A column for each role that some name hints at, and no column twice."""
    chosen: dict[str, str] = {}
    for role, words in WORDS.items():
        hints = re.compile(f"(^|[^a-z])({words})(id)?($|[^a-z])")
        free = [name for name in header if name not in chosen.values()]
        if found := [name for name in free if hints.search(name.lower())]:
            chosen[role] = min(found, key=len)
    return chosen
