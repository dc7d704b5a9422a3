"""The cooperative game, as told of one round, of a whole session, and to the children."""

from reports.content.cooperative.children import deeds, moments, questions
from reports.content.cooperative.one_round import cells, charts, columns, game, result, story
from reports.content.cooperative.overview import figures, for_a_family, to_talk_about, went_well

__all__ = [
    "cells",
    "charts",
    "columns",
    "deeds",
    "figures",
    "for_a_family",
    "game",
    "moments",
    "questions",
    "result",
    "story",
    "to_talk_about",
    "went_well",
]
