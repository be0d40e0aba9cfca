"""Draw the home screen's icons from the favicon. Run: python scripts/icons.py"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from check import find_browser

STATIC = Path(__file__).parents[1] / "static"
FELT = "#2f7d6b"
# By size, Owl's share of the width. An iPad rounds the corners, and Android may cut a circle.
SHARES = {180: 0.88, 192: 0.72, 512: 0.72}


def main() -> None:
    owl = (STATIC / "art" / "favicon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        for size, share in SHARES.items():
            page.set_viewport_size({"width": size, "height": size})
            style = f"margin: {size * (1 - share) / 2}px; background: {FELT}; line-height: 0"
            page.set_content(f'<body style="{style}">{owl}')
            page.screenshot(path=STATIC / "icons" / f"{size}.png")


if __name__ == "__main__":
    main()
