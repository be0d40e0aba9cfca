"""A touch screen with a child's finger on it."""

from kingscorner.language.catalogs import languages
from kingscorner.speech.catalog import every_line

HOST = "tablet.test"

# Real clips through the real audio element, played fast so that the tests stay quick.
LISTEN = """
window.heard = [];
// Each clip is played as a blob, so follow the blob back to its file.
const files = new Map(), { blob } = Response.prototype, { createObjectURL } = URL;
Response.prototype.blob = async function () {
  const clip = await blob.call(this);
  files.set(clip, this.url.split("/voice/").pop());
  return clip;
};
URL.createObjectURL = (clip) => {
  const address = createObjectURL(clip);
  files.set(address, files.get(clip));
  return address;
};
addEventListener("loadstart", ({ target: audio }) => {
  audio.playbackRate = %s;
  audio.onplaying = () => {
    audio.onplaying = null;  // it fires again after any wait for data
    if (audio.paused && !audio.ended) return;  // a tap cut it off while this event was in line
    const caption = document.querySelector("[data-caption]").textContent;
    heard.push({ clip: files.get(audio.currentSrc), caption });
  };
}, true);
"""

# A caption can come and go between two looks, so those since her last touch or key are kept.
READ = """
window.captions = new Set();
for (const input of ["pointerdown", "keydown"])
  addEventListener(input, () => captions.clear(), true);
// Until its words are set one by one, it holds all that is yet to be said.
window.captionNow = () => document.querySelector("[data-caption] > span")?.parentNode.textContent;
new MutationObserver(() => captions.add(captionNow()))
  .observe(document, { childList: true, subtree: true });
"""
HAS_SHOWN = """(words) => [...captions, captionNow()]
  .some((caption) => caption?.toLowerCase().includes(words.toLowerCase()))"""

# For long games: no flights, and every short wait of the page cut to a fifth.
BRISK = """
const slowly = setTimeout;
window.setTimeout = (then, ms) => slowly(then, ms < 2000 ? ms / 5 : ms);
"""

# Any script of a test's would count as a tap, so the page itself tells when sound was refused.
TELL_WHEN_ASLEEP = """
new MutationObserver(() => document.body?.matches(".asleep") && console.info("asleep"))
  .observe(document, { subtree: true, attributeFilter: ["class"] });
"""

OVERFLOWING = """async (lines) => {
  const main = document.querySelector("script[src$='js/child/main.js']").src;
  const { show } = await import(main.replace("child/main.js", "speech/caption.js"));
  const caption = document.querySelector("[data-caption]");
  const bubble = caption.parentElement;
  return lines.filter((text) => show({ text }) && caption.offsetHeight > bubble.offsetHeight);
}"""


class Tablet:
    def __init__(
        self, chromium, origin, size=(1024, 690), voice_speed=8, is_brisk=False, **options
    ):
        if is_brisk:
            voice_speed, options["reduced_motion"] = 16, "reduce"
        self.context = chromium.new_context(
            base_url=origin,
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": True} | options,
        )
        self.context.add_init_script(LISTEN % voice_speed + READ + BRISK * is_brisk)
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        self.page.on("request", lambda sent: self.requests.append(sent.url.removeprefix("blob:")))

    def set_up(self, position):
        self.page.goto(f"try?{position}")
        self.tap("[data-action=start]")

    def open_untouched(self, address):
        self.page.add_init_script(TELL_WHEN_ASLEEP)
        with self.page.expect_console_message(lambda note: note.text == "asleep"):
            self.page.goto(address)

    def wait(self):
        self.page.wait_for_selector("form[data-table]:not([aria-busy])")

    def tap(self, selector):
        """Tap, and wait until a table takes taps again."""
        self.page.tap(selector)
        self.wait()

    def pass_the_gate(self):
        for selector in ("[data-opens=gate]", "[data-digit='8']", "[data-digit='3']"):
            self.page.tap(selector)

    def move(self, pick, to):
        self.page.tap(f"[data-card='{pick}'], [data-pile='{pick}']")
        self.tap(f"[data-pile={to}]")

    def values(self, attribute, where=""):
        return self.page.eval_on_selector_all(
            f"[{attribute}]{where}", "(all, name) => all.map(e => e.getAttribute(name))", attribute
        )

    def pile(self, name):
        return self.page.get_attribute(f"[data-pile={name}]", "data-cards")

    def take_a_step(self):
        """Play the first thing that fits, or else take a card."""
        for attribute in ("data-card", "data-pile"):
            if picks := self.values(attribute, "[data-useful]"):
                fits = self.values("data-fits", f"[{attribute}='{picks[0]}']")[0]
                return self.move(picks[0], fits.split()[0])
        return self.tap("[data-action=draw]")

    def play_the_hand(self):
        for _ in range(300):
            if self.values("data-winner"):
                return
            if self.page.is_visible("[data-action=ready]"):
                self.tap("[data-action=ready]")
            self.take_a_step()
        raise AssertionError("The hand never ended.")

    def wait_for_caption(self, words):
        self.page.wait_for_function(HAS_SHOWN, arg=words, polling=20)

    def overflowing_lines(self, leave_out=frozenset()):
        """The longest line, of any language, stays in the caption."""
        lines = set(every_line()) - leave_out
        said = sorted({line.aloud(each) for line in lines for each in languages()}, key=len)
        return self.page.evaluate(OVERFLOWING, said[-80:])

    @property
    def heard(self):
        return self.page.evaluate("heard")
