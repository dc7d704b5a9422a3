"""What a file for the teacher is called."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def named(response: HttpResponse, title: str, extension: str) -> HttpResponse:
    """A PDF opens in the browser, ready to print, and anything else is saved."""
    filename = f"debloc-{slugify(title, allow_unicode=True)}.{extension}"
    response["Content-Disposition"] = str(content_disposition_header(extension != "pdf", filename))
    return response
