"""Clips under Safari's rule and on a slow network, and the store that they are played from."""

from kingscorner.speech.catalog import every_line
from kingscorner.speech.clips import clip_for
from kingscorner.web.assets import clip_url

POSITION = "n=7S&hand=6H,2C&bot=AD"

# An element may play once it has been told to load, or to play, inside a real tap.
SAFARIS_RULE = """
window.safari = { isInATap: false, allows: false };
for (const name of ["pointerup", "click", "keydown"])
  addEventListener(name, ({ isTrusted }) => {
    safari.isInATap ||= isTrusted;
    setTimeout(() => (safari.isInATap = false));
  }, true);
const media = HTMLMediaElement.prototype, { load, play } = media;
media.load = function () {
  safari.allows ||= safari.isInATap;
  load.call(this);
};
media.play = function () {
  safari.allows ||= safari.isInATap;
  return safari.allows ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
};
"""

FETCH = """async (addresses) => {
  const main = document.querySelector("script[src$='js/child/main.js']").src;
  const load = (name) => import(main.replace("child/main.js", `speech/${name}.js`));
  const [{ fetchClip }, { speech }] = await Promise.all([load("clips"), load("state")]);
  window.fetch = async () => new Response("a clip");
  await Promise.all(addresses.map(fetchClip));
  return [[...speech.clips.keys()], [...speech.keptClips]];
}"""


def test_only_a_real_tap_unlocks_the_voice_and_each_refusal_asks_for_another(tablet):
    page = tablet.page
    page.add_init_script(SAFARIS_RULE)
    tablet.open_untouched(f"/try?{POSITION}")
    page.dispatch_event("[data-action=start]", "click")
    for _refusal in range(2):
        tablet.wait()
        page.wait_for_selector("body.asleep")
        assert tablet.heard == []
        page.tap("[data-action=repeat]")
        page.wait_for_function("() => heard.length && !document.body.matches('.asleep, .talking')")
        page.evaluate("safari.allows = false; heard.length = 0")
        page.dispatch_event("[data-action=hint]", "click")


def test_a_line_is_heard_with_two_seconds_of_latency_and_again_with_no_network(tablet):
    tablet.set_up(POSITION)
    network = tablet.context.new_cdp_session(tablet.page)
    slow = {"offline": False, "latency": 2000, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.enable")
    network.send("Network.setCacheDisabled", {"cacheDisabled": True})
    network.send("Network.emulateNetworkConditions", slow)
    tablet.move("2C", "n")
    first = tablet.page.evaluate("JSON.parse(document.querySelector('[data-steps]').dataset.steps)")
    line = first[0]["line"]
    is_heard = "([text, n]) => heard.filter((line) => line.caption === text).length === n"
    tablet.page.wait_for_function(is_heard, arg=[line["text"], 1])
    tablet.page.route(f"**{line['clip']}", lambda route: route.abort())
    tablet.page.tap("[data-action=repeat]")
    tablet.page.wait_for_function(is_heard, arg=[line["text"], 2])


def test_the_store_drops_its_oldest_clips_but_not_the_one_for_a_lost_connection(tablet):
    tablet.page.goto("/")
    addresses = [clip_url(clip_for(line, "en").file, "") for line in sorted(every_line())[:150]]
    held, kept = tablet.page.evaluate(FETCH, addresses)
    assert len(kept) == 1
    assert held == kept + addresses[-99:]
