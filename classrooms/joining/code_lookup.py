"""Finding the session behind a code, without letting anyone try them all."""

from django.http import HttpRequest

from classrooms import access, limits
from classrooms.joining.addresses import remember_reached
from classrooms.joining.throttle import Throttle
from classrooms.models import Session

BY_BROWSER = Throttle("wrong-codes", limits.WRONG_CODES_PER_BROWSER, 60)
BY_ADDRESS = Throttle("wrong-codes-from", limits.WRONG_CODES_PER_ADDRESS, 60)
# Not a limit: it remembers that an address has used a class's code, so that a guesser at school
# can't lock that class out.
KNOWN = Throttle("known-code", 1, 12 * 3600)


class TooManyGuesses(Exception):
    pass


def session_for(request: HttpRequest, class_code: str) -> Session | None:
    browser, address = access.ensure_token(request), _address(request)
    expected_here = KNOWN.reached(f"{address}/{class_code}")
    if BY_BROWSER.reached(browser) or (BY_ADDRESS.reached(address) and not expected_here):
        raise TooManyGuesses
    session = access.sessions_with_code(class_code).filter(holds_code=True).first()
    if session:
        vouch(request, class_code)
        remember_reached(request, session.pk)
    else:
        BY_BROWSER.count(browser)
        BY_ADDRESS.count(address)
    return session


def vouch(request: HttpRequest, class_code: str) -> None:
    KNOWN.count(f"{_address(request)}/{class_code}")


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))
