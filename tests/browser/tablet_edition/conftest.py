"""The built folder, under a sub-path, in a browser that keeps its profile between launches."""

import pickle
import re
from types import SimpleNamespace

import pytest
from filelock import FileLock

from check import find_browser
from publishing import compiling
from scripts.benchmarks.static_host import Host
from tests.browser.tablet import Tablet
from tests.browser.tablet_edition.steps import (
    A_LAUNCH,
)


class OwnTablet(Tablet):
    _patterns = ()

    def __init__(self, *given, **options):
        super().__init__(*given, **options)
        self.page.on("console", self._excuse_a_missing_clip)

    def _excuse_a_missing_clip(self, note):
        """Most tests leave the clips out of the site."""
        if note.type == "error" and "/static/voice/" in note.location["url"]:
            self.errors.remove(note.text)

    def expects(self, pattern):
        """A test that breaks something names what the console may then say."""
        self._patterns += (pattern,)

    def expected(self, error):
        return any(re.search(pattern, error) for pattern in self._patterns)


@pytest.fixture(scope="session")
def compiled(tmp_path_factory, worker_id):
    """It takes half a minute, so the workers of one run share it."""
    folder = tmp_path_factory.getbasetemp()
    shared = (folder if worker_id == "master" else folder.parent) / "compiled.pickle"
    with FileLock(f"{shared}.lock"):
        if not shared.exists():
            shared.write_bytes(pickle.dumps(compiling.compile_all()))
    return pickle.loads(shared.read_bytes())


@pytest.fixture
def host(tmp_path):
    yield (host := Host(tmp_path / "site"))
    host.stop()


@pytest.fixture
def open_tablet(chromium, host, tmp_path):
    """Each name is one tablet's storage. No page may fail, or ask another host for anything."""
    tablets = []

    def open_one(name="hers", args=(), **options):
        def keeping_its_profile(**settings):
            return chromium.browser_type.launch_persistent_context(
                tmp_path / name, executable_path=find_browser(), args=args, **settings
            )

        browser = SimpleNamespace(new_context=keeping_its_profile)
        tablets.append(tablet := OwnTablet(browser, host.address, **options))
        tablet.page.set_default_timeout(A_LAUNCH)
        tablet.context.on("request", lambda sent: tablet.requests.append(sent.url))
        return tablet

    yield open_one
    for tablet in tablets:
        tablet.context.close()
        assert [url for url in tablet.requests if host.address[:16] not in url] == []
        assert [error for error in tablet.errors if not tablet.expected(error)] == []
