from django.urls import path

from debloc_site.data import views

app_name = "backups"
urlpatterns = [
    path("", views.backups_page, name="page"),
    path("download/", views.download, name="download"),
]
