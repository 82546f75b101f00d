"""The words that every system's abilities are written in: each one's usual spelling, then its others."""

from gm_bot.authoring.compiling.words.vocabulary import abilities, changes, conditions, filler, use, voices
from gm_bot.authoring.compiling.words.vocabulary.lists import together

_TOPICS = (changes, abilities, use, conditions, filler, voices)
NOUNS = together(*(topic.NOUNS for topic in _TOPICS))
"""Words that are matched as they are written."""
LEMMAS = together(*(topic.LEMMAS for topic in _TOPICS))
"""Words that the dictionary knows, by their lemmas."""
