from django import template

from classrooms.term import village as ground_plan
from classrooms.term.village import Village

register = template.Library()
WIDTH, HEIGHT = 1600, 680


@register.inclusion_tag("classrooms/term/village.html")
def village_picture(village: Village, today: int | None = None) -> dict[str, object]:
    """The buildings of today's session rise as it appears."""
    return {
        "village": village,
        "streets": ground_plan.streets(village.buildings, WIDTH, HEIGHT),
        "today": today,
        "width": WIDTH,
        "height": HEIGHT,
        "sky": ground_plan.SKY_COLOUR,
        "roof": ground_plan.ROOF_COLOUR,
    }
