from django.urls import include, path

from classrooms.live.polling import poll
from classrooms.live.routing import SCREENS
from classrooms.views import joining, replay, screens

app_name = "classrooms"
urlpatterns = [
    # Printed on table tents: these two must work for good.
    path("j/", joining.join, name="join"),
    path("j/<str:code>", joining.join, name="join"),
    path("play/", joining.find_seat, name="find_seat"),
    path("play/<int:pk>/", screens.play, name="play"),
    path("tables/<int:pk>/play-here/", screens.play_here, name="play_here"),
    path("tables/<int:pk>/rounds/<int:number>/replay/", replay.replay, name="replay"),
    path("sessions/<int:pk>/console/", screens.console, name="console"),
    path("sessions/<int:pk>/projector/", screens.projector, name="projector"),
    path("projector/<str:signed>/", screens.projector_pass, name="projector_pass"),
    *(
        path(route, poll, {"kind": kind}, name=f"{name}_live")
        for name, (route, kind) in SCREENS.items()
    ),
    path("", include("classrooms.teacher_urls")),
]
