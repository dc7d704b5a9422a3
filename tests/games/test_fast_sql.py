"""Prepared statements do just what the ORM would have done."""

import pytest
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.forms import model_to_dict

from games import playing
from games.fast_sql import compiled_once, insert, update
from games.models import Actor, Event, Game
from games.setups import Choices

pytestmark = pytest.mark.django_db


@compiled_once
def robots_events(game):
    return Event.objects.filter(game=game, actor=Actor.ROBOT).select_related("game")


def new_event(game, number, actor=Actor.ROBOT):
    return Event(game=game, number=number, actor=actor, action={"said": ["é", "%s", None]})


@pytest.fixture
def games():
    return [playing.start(Choices(players=players)) for players in (3, 4)]


def test_each_key_gets_its_own_rows_in_order_with_their_relations(games, django_assert_num_queries):
    for game in games:
        Event.objects.bulk_create(
            [new_event(game, 3), new_event(game, 2, Actor.HOLDER), new_event(game, 1)]
        )

    for game in games:
        expected = [(model_to_dict(one), model_to_dict(game)) for one in game.events.all()[::2]]
        with django_assert_num_queries(1):
            events = robots_events(game.pk)
            assert [(model_to_dict(one), model_to_dict(one.game)) for one in events] == expected


def test_getting_a_row_that_is_not_there_says_so(games):
    with pytest.raises(ObjectDoesNotExist):
        robots_events.get(games[0].pk)


def test_an_inserted_row_reads_back_the_same_and_cannot_be_repeated(games):
    event = new_event(games[0], 1)
    insert(event)

    assert model_to_dict(Event.objects.get(), exclude=["id"]) == model_to_dict(
        event, exclude=["id"]
    )
    with pytest.raises(IntegrityError):
        insert(event)


def test_an_update_writes_only_the_named_fields_of_one_row(games):
    game, other = games
    expected = [model_to_dict(game) | {"recent": [{"number": 1}]}, model_to_dict(other)]
    game.recent, game.version = [{"number": 1}], 9
    update(game, ["recent"])

    assert [model_to_dict(one) for one in Game.objects.order_by("pk")] == expected
