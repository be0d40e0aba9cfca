"""A browser drops the cookies that a service worker sets, so they are kept here."""

import json
from collections.abc import Iterable
from http.cookies import SimpleCookie


class CookieJar:
    def __init__(self, saved: str) -> None:
        self._values = {(path, name): value for path, name, value in json.loads(saved or "[]")}

    def saved(self) -> str:
        return json.dumps([[*key, value] for key, value in self._values.items()])

    def for_path(self, wanted: str) -> dict[str, str]:
        return {
            name: value
            for (path, name), value in sorted(self._values.items())  # the longest path wins
            if f"{wanted}/".startswith(f"{path.rstrip('/')}/")
        }

    def keep(self, set_cookies: Iterable[str]) -> None:
        for header in set_cookies:
            for name, cookie in SimpleCookie(header).items():
                self._values[cookie["path"], name] = cookie.coded_value
                if cookie["max-age"] == "0":
                    del self._values[cookie["path"], name]
