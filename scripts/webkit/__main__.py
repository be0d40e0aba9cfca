"""Play a whole game in WebKit, on a server.

    apt-get install webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb xauth
    xvfb-run -s "-screen 0 1280x900x24" python -m scripts.webkit [SCREENSHOT.png]

With `--sites OLDER NEWER`, two builds of the tablet edition, it plays those with no host instead:
through a restart, an upgrade from one to the other, and saving and loading a backup.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmarks.players import HOST, served
from scripts.webkit import family, playing
from scripts.webkit.driver import webkit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshot", nargs="?", type=Path)
    parser.add_argument("--sites", nargs=2, type=Path, metavar=("OLDER", "NEWER"))
    options = parser.parse_args()
    with TemporaryDirectory() as storage, TemporaryDirectory() as data:
        if options.sites:
            older, newer = options.sites
            return family.live_with(older, newer, Path(storage), options.screenshot)
        with served(Path(data)) as server, webkit(Path(storage)) as browser:
            playing.deal(browser, f"http://{HOST}:{server.port}/", "full")
            return playing.play_to_the_end(browser, options.screenshot)


if __name__ == "__main__":
    main()
