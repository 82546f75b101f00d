"""The vocabulary's lists are words with spaces between them."""

from collections.abc import Mapping


def words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def together(*topics: Mapping[str, str]) -> dict[str, str]:
    """A word may have spellings in more than one topic."""
    return {word: " ".join(each.get(word, "") for each in topics) for topic in topics for word in topic}
