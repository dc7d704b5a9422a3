from io import BytesIO

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.db import connection
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from classrooms.forms.parts import PlainForm
from debloc_site.accounts.access import owner_only
from debloc_site.data import backups, restoring
from debloc_site.data.troubles import Refused


class RestoreForm(PlainForm):
    file = forms.FileField(
        label=gettext_lazy("Backup file"), widget=forms.FileInput(attrs={"accept": ".zip"})
    )
    overwrite = forms.BooleanField(label=gettext_lazy("Yes, replace all my data"))


@owner_only
def backups_page(request: HttpRequest) -> HttpResponse:
    on_sqlite = connection.vendor == "sqlite"
    form = RestoreForm(request.POST or None, request.FILES or None)
    if on_sqlite and form.is_valid():
        try:
            with restoring.unpack(form.cleaned_data["file"]) as backup:
                restoring.restore(backup)
        except Refused as refusal:
            form.add_error("file", str(refusal))
        else:
            logout(request)
            messages.success(request, restoring.how_to_sign_in())
            return redirect("accounts:login")
    context = {
        "form": form,
        "on_sqlite": on_sqlite,
        "days": backups.SAFETY_COPY_DAYS,
        "folder": backups.safety_folder(),
    }
    return render(request, "accounts/backups.html", context)


@owner_only
@require_POST
def download(request: HttpRequest) -> FileResponse:
    if connection.vendor != "sqlite":
        raise Http404
    backups.write(file := BytesIO())
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"debloc-{timezone.localdate()}.zip")
