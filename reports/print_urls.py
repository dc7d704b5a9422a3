from django.urls import path

from reports.views import printing

urlpatterns = [
    path("print/", printing.kit, name="kit"),
    path("sessions/<int:pk>/tents/", printing.tents, name="tents"),
    path("classes/<int:pk>/tents/", printing.class_tents, name="class_tents"),
]
