from django.urls import include, path

from debloc_site import views
from debloc_site.guide import guide

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("words/<slug:build>/<slug:language>.json", views.words, name="words"),
    path("guide/", guide, name="guide"),
    path("guide/<str:name>.md", guide, name="guide"),
    path("account/", include("debloc_site.accounts.urls")),
    path("backups/", include("debloc_site.data.urls")),
    path("", include("classrooms.urls")),
    path("", include("reports.urls")),
]

handler400 = views.bad_request
handler500 = views.server_error
