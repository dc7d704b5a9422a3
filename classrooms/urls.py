from django.urls import path

from classrooms.live.polling import poll
from classrooms.live.routing import SCREENS
from classrooms.views import (
    check,
    classes,
    home,
    joining,
    notes,
    preparing,
    privacy,
    pupils,
    replay,
    rosters,
    screens,
    setting_up,
)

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
    # Before and around a lesson.
    path("", home.home, name="home"),
    path("try/", home.trial, name="trial"),
    path("sample/", home.add_sample, name="add_sample"),
    path("privacy/", privacy.privacy, name="privacy"),
    path("classes/new/", rosters.import_list, name="new_class"),
    path("classes/<int:pk>/", classes.school_class, name="class"),
    path("classes/<int:pk>/import/", rosters.import_list, name="import"),
    path("classes/<int:pk>/pupils/", classes.add_pupil, name="add_pupil"),
    path("classes/<int:pk>/wishes/", classes.add_wish, name="add_wish"),
    path("classes/<int:pk>/wishes/<int:wish>/drop/", classes.drop_wish, name="drop_wish"),
    path("classes/<int:pk>/name/", classes.rename, name="rename_class"),
    path("classes/<int:pk>/code/", classes.replace_code, name="replace_code"),
    path("classes/<int:pk>/share/", classes.share, name="share"),
    path("classes/<int:pk>/share/<int:colleague>/end/", classes.unshare, name="unshare"),
    path("classes/<int:pk>/export/", privacy.export_class, name="export_class"),
    path("classes/<int:pk>/erase/", privacy.erase_class, name="erase_class"),
    path("pupils/<int:pk>/", pupils.pupil, name="pupil"),
    path("pupils/<int:pk>/take-off/", pupils.take_off, name="take_off"),
    path("pupils/<int:pk>/put-on/", pupils.put_on, name="put_on"),
    path("pupils/<int:pk>/export/", privacy.export_pupil, name="export_pupil"),
    path("pupils/<int:pk>/erase/", privacy.erase_pupil, name="erase_pupil"),
    path("sessions/", home.all_sessions, name="sessions"),
    path("sessions/new/", home.new_session, name="new_session"),
    path("sessions/<int:pk>/repeat/", home.repeat, name="repeat"),
    path("sessions/<int:pk>/prepare/", preparing.prepare, name="prepare"),
    path("sessions/<int:pk>/arrange/", preparing.arrange, name="arrange"),
    path("sessions/<int:pk>/regroup/", preparing.regroup, name="regroup"),
    path("sessions/<int:pk>/tables/", preparing.add_table, name="add_table"),
    path("sessions/<int:pk>/check/", check.check, name="check"),
    path("sessions/<int:pk>/check/status/", check.status, name="check_status"),
    path("sessions/<int:pk>/notes/", notes.notes, name="notes"),
    path("sessions/<int:pk>/notes/<int:note>/", notes.notes, name="note"),
    path("sessions/<int:pk>/notes/<int:note>/delete/", notes.delete, name="delete_note"),
    path("sessions/<int:pk>/export/", privacy.export_session, name="export_session"),
    path("sessions/<int:pk>/erase/", privacy.erase_session, name="erase_session"),
    path("tables/<int:pk>/set-up/", setting_up.set_up, name="set_up"),
    path("tables/<int:pk>/deck/", setting_up.deck, name="deck"),
    path("tables/<int:pk>/remove/", preparing.remove_table, name="remove_table"),
    path("ok/<int:pk>/<str:mark>", check.reached, name="reached"),
]
