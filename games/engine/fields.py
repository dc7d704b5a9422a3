"""Strict reading of JSON values, which may come from any file or device."""

import reprlib
from collections.abc import Collection
from typing import Any, TypeVar

from games.engine.errors import Malformed

T = TypeVar("T")
Json = dict[str, Any]

KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def typed(value: object, kind: type[T], what: str) -> T:
    # Not isinstance, to which True is a whole number.
    if type(value) is not kind:
        raise Malformed(f"{what} must be {KINDS[kind]}")
    return value


def field(data: Json, name: str, kind: type[T]) -> T:
    if name not in data:
        raise Malformed(f'"{name}" is missing')
    return typed(data[name], kind, f'"{name}"')


def known(value: object, choices: Collection[str], what: str) -> str:
    if not isinstance(value, str) or value not in choices:
        raise Malformed(f"unknown {what} {reprlib.repr(value)}")
    return value


def choice(data: Json, name: str, choices: Collection[str]) -> str:
    return known(field(data, name, str), choices, f'"{name}"')
