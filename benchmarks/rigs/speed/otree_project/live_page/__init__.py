"""The floor's work as an oTree live page: commit one row, and send 2 KB to a group of four."""

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, ExtraModel, Page, models


class C(BaseConstants):
    NAME_IN_URL = "live_page"
    PLAYERS_PER_GROUP = 4
    NUM_ROUNDS = 1


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    pass


class Player(BasePlayer):
    pass


class Event(ExtraModel):
    player = models.Link(Player)
    number = models.IntegerField()


class Play(Page):
    @staticmethod
    def live_method(player: Player, command: dict[str, int]) -> dict[int, object]:
        Event.create(player=player, number=command["number"])
        return {0: {"number": command["number"], "view": "x" * 2048}}


page_sequence = [Play]
