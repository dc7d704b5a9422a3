from django.contrib.auth.views import LogoutView
from django.urls import path

from debloc_site.accounts import views

app_name = "accounts"
urlpatterns = [
    path("welcome/<slug:token>", views.welcome, name="welcome"),
    path("sign-in/", views.SignIn.as_view(), name="login"),
    path("sign-out/", LogoutView.as_view(), name="logout"),
    path("settings/", views.preferences, name="settings"),
    path("password/", views.ChangePassword.as_view(), name="change-password"),
    path("password/<uidb64>/<token>/", views.ChoosePassword.as_view(), name="choose-password"),
    path("colleagues/", views.colleagues, name="colleagues"),
    path("colleagues/<int:pk>/link/", views.password_link, name="password-link"),
    path("colleagues/<int:pk>/disable/", views.set_access, {"active": False}, name="disable"),
    path("colleagues/<int:pk>/enable/", views.set_access, {"active": True}, name="enable"),
]
