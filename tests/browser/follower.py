"""A child who cannot read: she looks at the screen, listens to Owl, and taps."""

import json
from functools import cache

from kingscorner.language.catalogs import languages
from kingscorner.language.text import _
from kingscorner.speech.catalog import every_line

# What Owl may name, and what must then be in view.
NAMED = {
    "big button": ".button.big",
    "light bulb": "[data-action=hint]",
    "the target": "[data-action=missed]",
    "the house": "a[href$='/']",
    "pick a game": ".castle",
    "our castle": ".grounds, .pick-one, .arrival",
    "waving hand": ".stock.empty",
    "Tap your animal": "[data-action=ready], .who, .called",
    "little button": "[data-action=swap]",
    "the flag": "[data-action=goodbye]",
    "stones": ".stones",
    "that glows": "[data-playable], [data-movable]",
}

# Every line is still said, in its order, but its clip ends as soon as it starts.
INSTANT_VOICE = """
Object.defineProperties(HTMLMediaElement.prototype, {
  src: { set() {} }, ended: { value: true }, play: { value: async () => {} },
});
const evenSlower = setTimeout;
window.setTimeout = (then, ms) => evenSlower(then, ms < 1000 ? ms / 4 : ms);
const now = performance.now.bind(performance);
performance.now = () => now() * 20;
"""

# The screen, once it takes taps and is not about to turn by itself.
LOOK = """() => {
  const screen = document.querySelector("#screen:not(.guarded)");
  if (document.readyState !== "complete") return null;
  if (!screen?.firstElementChild || screen.firstElementChild.dataset.tapped) return null;
  if (screen.querySelector("[aria-busy]") || document.querySelector(".htmx-request")) return null;
  if (screen.querySelector("[data-when-said]") && !document.body.matches(".asleep")) return null;
  if (document.querySelector("body:not(.asleep) .close-up[data-beat]")) return null;
  const find = (selector) => [...screen.querySelectorAll(selector)]
    .find((thing) => thing.offsetWidth && !thing.closest("[inert]"));
  const { steps, idle } = screen.querySelector("[data-steps]").dataset;
  const textOf = (script) => JSON.parse(script).flatMap((step) => step.line?.text ?? []);
  const lines = [steps, idle].flatMap(textOf);
  const said = screen.querySelector(".ending, .passing") ? lines.slice(-2)  // the rest is past
    : find("[data-glow-after]:not([data-glow-after='0'])") ? textOf(steps)  // a wait brings it
    : lines;
  const useful = find("[data-useful][data-card]") ?? find("[data-useful]");
  const pile = useful?.dataset.fits && find(`[data-pile=${useful.dataset.fits.split(" ")[0]}]`);
  const taps = [useful ?? find(".button.big"), pile].filter(Boolean).map((thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  return {
    title: document.title,
    lines,
    absent: said.filter((line) => named[line]?.some((thing) => !find(thing))),
    hasAMove: Boolean(useful),
    taps,
    mayPlayOn: Boolean(find(".button.quiet")),
    isOver: Boolean(screen.querySelector("[data-winner]")),
    // Kings come first in a hint, and need no counting.
    hasACountingHint: Boolean(pile?.dataset.cards && find("#hint") && !find("[data-card^=K]")),
    hasStandardCards: Boolean(screen.querySelector("[data-hand] .standard")),
    glows: Boolean(find("[data-playable], [data-movable], [data-drawable]")),
  };
}"""
LEAVING = "document.querySelector('#screen > *').dataset.tapped = 'yes'"


@cache
def things_named():
    """What must be in view, by the line that names it, in any language that she may meet."""
    return {
        line.aloud(each): things
        for line in every_line()
        if (things := [thing for words, thing in NAMED.items() if words in line])
        for each in languages()
    }


class Follower:
    def __init__(self, open_tablet, size=(962, 530), language="en"):
        self.tablet = open_tablet(
            size=size, is_brisk=True, device_scale_factor=0.5, locale=language
        )
        named = json.dumps(things_named())
        self.tablet.context.add_init_script(f"{INSTANT_VOICE} window.named = {named};")
        self.page, self.language = self.tablet.page, language

    def reads(self, english, **values):
        return _(english, **values).into(self.language)

    def look(self):
        screen = self.page.wait_for_function(LOOK, polling=10).json_value()
        assert not screen["absent"], f"Owl names what is not on the screen: {screen}"
        return screen

    def tap_onward(self, selector):
        """A tap that leads to another screen; `look` then waits for that one."""
        self.page.evaluate(LEAVING)
        self.page.tap(selector)

    def do_the_right_thing(self, screen):
        """A useful move, or else the big button."""
        self.page.evaluate(LEAVING)
        for point in screen["taps"]:
            self.page.touchscreen.tap(*point)
