from axes.utils import reset
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils import translation
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms.joining.addresses import is_local, tablet_address
from debloc_site.accounts import forms, links
from debloc_site.accounts.access import owner_only, signed_in
from debloc_site.accounts.models import Teacher

BACKEND = "django.contrib.auth.backends.ModelBackend"


@login_not_required
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, links.welcome_token()):
        raise Http404
    if Teacher.objects.exists():
        return redirect(settings.LOGIN_REDIRECT_URL)
    form = forms.WelcomeForm(request.POST or None, instance=Teacher(is_superuser=True))
    if form.is_valid():
        owner = form.save(commit=False)
        with transaction.atomic():
            # Hashing the password took long enough for a double click to get here twice.
            if not Teacher.objects.exists():
                owner.save()
                login(request, owner, BACKEND)
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "registration/welcome.html", {"form": form})


class SignIn(auth.LoginView):
    form_class = forms.SignInForm
    extra_context = {"has_accounts": Teacher.objects.exists}


class ChoosePassword(auth.PasswordResetConfirmView):
    form_class = forms.ChoosePasswordForm
    template_name = "registration/choose_password.html"
    post_reset_login = True
    post_reset_login_backend = BACKEND
    success_url = settings.LOGIN_REDIRECT_URL

    def get_user(self, uidb64: str) -> Teacher | None:
        teacher = super().get_user(uidb64)
        return teacher if isinstance(teacher, Teacher) and teacher.is_active else None

    def form_valid(self, form: "SetPasswordForm[Teacher]") -> HttpResponse:
        reset(username=form.user.username)
        return super().form_valid(form)


class ChangePassword(auth.PasswordChangeView):
    form_class = forms.ChangePasswordForm
    template_name = "accounts/change_password.html"
    success_url = reverse_lazy("accounts:settings")

    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        messages.success(self.request, _("Your password is changed."))
        return super().form_valid(form)


def preferences(request: HttpRequest) -> HttpResponse:
    form = forms.PreferencesForm(request.POST or None, instance=signed_in(request))
    if form.is_valid():
        language = form.save().language or translation.get_language_from_request(request)
        with translation.override(language):
            messages.success(request, _("Your settings are saved."))
        return redirect("accounts:settings")
    return render(request, "accounts/settings.html", {"form": form})


def colleagues_of_owner() -> QuerySet[Teacher]:
    return Teacher.objects.filter(is_superuser=False).order_by("-is_active", "username")


@owner_only
def colleagues(request: HttpRequest) -> HttpResponse:
    form = forms.InviteForm(request.POST or None)
    if form.is_valid():
        form.instance.set_unusable_password()
        return redirect("accounts:password-link", form.save().pk)
    context = {"form": form, "colleagues": colleagues_of_owner()}
    return render(request, "accounts/colleagues.html", context)


@owner_only
def password_link(request: HttpRequest, pk: int) -> HttpResponse:
    colleague = get_object_or_404(colleagues_of_owner(), pk=pk, is_active=True)
    address = tablet_address(request)
    context = {
        "colleague": colleague,
        "link": address + links.password_path(colleague),
        "no_network": is_local(address),
    }
    return render(request, "accounts/password_link.html", context)


@owner_only
@require_POST
def set_access(request: HttpRequest, pk: int, active: bool) -> HttpResponse:
    colleague = get_object_or_404(colleagues_of_owner(), pk=pk)
    colleague.is_active = active
    colleague.save(update_fields=["is_active"])
    return redirect("accounts:colleagues")
