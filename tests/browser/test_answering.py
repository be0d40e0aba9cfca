"""What the table answers by itself: rungs, piles, friends, sounds, and the steps with no words."""

from dataclasses import replace

import pytest
from flask import before_render_template

from kingscorner.game.cards import Rank
from kingscorner.game.piles import Pile
from kingscorner.speech.lines import friends, hints
from kingscorner.teaching.steps import OWL, Sound, Step, on_the_ladder, seat_place
from kingscorner.teaching.turn import Ask
from tests.browser.test_fingers import middle, touch

POSITION = "n=8H,7S,6D,5C&e=9C&s=JD&w=AS&hand=4H,KH,2C&bot=AD,AH&stock=9S,3D,4S,4C"
LONGEST = "ne=KS,QH,JS,10H,9S,8H,7S,6H,5S,4H,3S,2H,AS&n=9C&hand=2C&bot=AD"

# Each sound as it starts: its file and its pitch. And each rung that ever lights up.
WATCH = """
window.played = [];
const sources = new WeakMap(), { arrayBuffer } = Response.prototype;
const { decodeAudioData } = AudioContext.prototype, { start } = AudioBufferSourceNode.prototype;
Response.prototype.arrayBuffer = async function () {
  const bytes = await arrayBuffer.call(this);
  sources.set(bytes, this.url.match(/(\\w+)\\.wav/)[1]);
  return bytes;
};
AudioContext.prototype.decodeAudioData = async function (bytes) {
  const buffer = await decodeAudioData.call(this, bytes);
  sources.set(buffer, sources.get(bytes));
  return buffer;
};
AudioBufferSourceNode.prototype.start = function (when) {
  played.push([sources.get(this.buffer), this.playbackRate.value]);
  start.call(this, when);
};
window.lit = new Set();
new MutationObserver((changes) => {
  for (const { target } of changes) if (target.matches("li.lit")) lit.add(target.dataset.place);
}).observe(document, { subtree: true, attributeFilter: ["class"] });
"""

COVERED = """() => {
  const fan = [...document.querySelectorAll(".in-a-fan:not(.lit)")];
  for (const card of fan) for (const motion of card.getAnimations()) motion.finish();
  const boxes = (things) => [...things].map((thing) => thing.getBoundingClientRect());
  const things = boxes(document.querySelectorAll("[data-table] :is(button, a)"));
  return boxes(fan).filter((a) => a.left < 0 || a.right > innerWidth || a.top < 0 || things.some(
    (b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 4 && b.top < a.bottom - 4));
}"""

PLAN = """async ([cards, waited]) => {
  const main = document.querySelector("script[src$='js/child/main.js']").src;
  const { plan } = await import(main.replace("child/main.js", "speech/pacing.js"));
  const fly = (from, to) => ({ flights: [{ from, to, cards: [] }] });
  const turns = cards.flatMap((count, seat) =>
    [...Array(count).fill(fly(`seat-${seat + 1}`, "n")), fly("stock", `seat-${seat + 1}`)]);
  return plan([fly("stock", "hand"), ...turns], waited).map(({ thinkMs, ms }) => [thinkMs, ms]);
}"""


@pytest.fixture
def staged(app, tablet):
    """The fields of every scene from now on, whatever the tutor would have made of them."""
    fields = {"steps": ()}

    def stage(_, context, **__):
        if "scene" in context:
            context["scene"] = replace(context["scene"], **fields)

    tablet.context.add_init_script(WATCH)
    with before_render_template.connected_to(stage, app):
        yield fields


def hears(tablet, *lines):
    last = "(lines) => heard.slice(-lines.length).map((l) => l.caption).join() === lines.join()"
    tablet.page.wait_for_function(last, arg=lines)


def played(tablet, name):
    tablet.page.wait_for_function("(name) => played.some(([it]) => it === name)", arg=name)
    return [pitch for sound, pitch in tablet.page.evaluate("played") if sound == name]


def slide(tablet, *rungs):
    first, *rest = (middle(tablet, f"[data-place=rung-{rung}]") for rung in rungs)
    touch(tablet, ("touchStart", [first]), *(("touchMove", [to]) for to in rest), ("touchEnd", []))


def test_the_ladder_counts_down_by_finger_or_key_and_a_beginner_hears_her_card(tablet, staged):
    tablet.set_up(POSITION)
    slide(tablet, 9, 6)
    hears(tablet, "Eight.", "Seven.", "Six.")
    tune = played(tablet, "note")[-3:]
    assert tune[0] > tune[1] > tune[2]
    assert tablet.page.locator(".ladder button:not([tabindex='-1'])").count() == 1
    tablet.page.focus(".ladder button")
    tablet.page.keyboard.press("ArrowRight")
    hears(tablet, "Queen.")
    tablet.page.tap("[data-card=KH]")
    hears(tablet, "The red king.")
    staged["is_beginner"] = False
    tablet.tap("[data-pile=ne]")
    tablet.page.tap("[data-card='2C']")
    assert played(tablet, "king") == [1]
    tablet.page.tap("[data-place=rung-3]")
    hears(tablet, "The red king.", "Three.")


def test_nothing_gives_an_asked_rung_away(tablet, staged):
    staged["ask"] = Ask(Rank.SIX, (Rank.SIX,), Pile.N)
    staged["steps"] = [on_the_ladder("Yes! Seven, then six.", *Rank)]
    tablet.set_up(POSITION)
    tablet.page.wait_for_function("() => lit.has('rung-7')")
    tablet.page.wait_for_selector("body:not(.talking)")
    slide(tablet, 8, 6)
    hears(tablet, "Seven.", hints.WHAT_COMES_NEXT)
    tablet.page.tap("[data-pile=n]")
    tablet.page.wait_for_selector(".in-a-fan")
    assert tablet.page.locator(".in-a-fan").nth(2).text_content() == "?"
    assert tablet.page.text_content("#announcer") == "Eight. Seven. ? Five."
    assert tablet.page.locator("form.has-picked").count() == 1
    hears(tablet, "Eight.", "Seven.", "Five.")
    assert "rung-6" not in tablet.page.evaluate("[...lit]")
    assert tablet.page.text_content(".asked[data-place=rung-6]") == ""


@pytest.mark.full_only
def test_a_fan_of_thirteen_covers_nothing_and_the_next_tap_still_moves(tablet, staged):
    tablet.set_up(LONGEST)
    for width, height in ((768, 950), (962, 530), (390, 750), (1024, 690)):
        tablet.page.set_viewport_size({"width": width, "height": height})
        tablet.page.wait_for_selector(".in-a-fan", state="detached")
        tablet.page.tap("[data-pile=ne]")
        tablet.page.wait_for_selector(".in-a-fan")
        assert (tablet.page.locator(".in-a-fan").count(), tablet.page.evaluate(COVERED)) == (13, [])
    tablet.set_up(POSITION)
    tablet.page.tap("[data-pile=n]")
    tablet.page.wait_for_selector(".in-a-fan")
    tablet.tap("[data-pile=e]")
    assert tablet.pile("e") == "9C 8H 7S 6D 5C"
    assert tablet.page.locator(".in-a-fan").count() == 0


@pytest.mark.full_only
def test_notes_are_shown_and_announced_but_said_only_on_request(tablet, staged):
    fits = replace(on_the_ladder("", Rank.FIVE, Rank.FOUR), note="Yes! Five, then four.")
    cheers = Step(sound=Sound.RIGHT, cheers=(OWL, seat_place(1)), is_awaited=True)
    tablet.set_up(POSITION)
    staged["steps"] = [cheers, fits, Step(note="Your turn.", sound=Sound.TURN)]
    before = tablet.heard
    tablet.page.tap("[data-action=hint]")
    tablet.page.wait_for_selector("[data-seat] [src$='turtle-cheer.svg']")
    assert played(tablet, "turn") == [1]
    for where in ("[data-note]", "#announcer"):
        assert tablet.page.text_content(where) == "Yes! Five, then four. Your turn."
    assert (tablet.page.text_content("[data-caption]"), tablet.heard) == ("", before)
    assert tablet.page.evaluate("[...lit]") == ["rung-5", "rung-4"]
    tablet.tap("[data-action=repeat]")
    hears(tablet, "Yes! Five, then four.", "Your turn.")


def test_quiet_bots_share_one_budget_and_one_card_is_still_held_up(tablet):
    tablet.page.goto("/")
    for cards in ([1], [1, 1, 1], [0, 2, 9], [15, 15, 15]):
        beats = tablet.page.evaluate(PLAN, [cards, 300])
        assert 300 + sum(map(sum, beats)) < 2300
        assert max(ms for _, ms in beats) >= 750


@pytest.mark.full_only
def test_a_friend_answers_in_new_words_and_a_muted_table_makes_no_sound(tablet, staged):
    tablet.set_up(POSITION)
    tablet.page.evaluate("document.body.dataset.muted = ''; played.length = 0")
    answers = []
    for _ in range(2):
        tablet.page.tap("[data-friend=turtle]")
        answers.append(tablet.page.text_content("[data-caption]"))
        tablet.page.tap("[data-card='2C']")  # which ends the line
        tablet.wait_for_caption("The black two.")
        tablet.page.keyboard.press("Escape")
    assert len(set(answers) & set(friends.BOT_ANSWERS["turtle"])) == 2
    staged["steps"] = [Step(hints.LOOK_AT_EACH_PILE)]
    tablet.move("4H", "n")
    tablet.page.tap("[data-friend=owl]", force=True)  # it nods as it talks
    assert tablet.page.text_content("[data-caption]") == hints.LOOK_AT_EACH_PILE
    assert tablet.page.evaluate("played") == []


def test_the_numbers_come_back_when_owl_asks_again_and_a_double_tap_picks_no_pile(open_tablet):
    tablet = open_tablet(is_brisk=True)
    tablet.set_up("n=7S&e=9C&s=JD&w=AS&hand=6H,4C&bot=AD,AH&stock=9S,3D")
    for _ in range(2):
        tablet.tap("[data-action=hint]")
    assert tablet.page.locator(".ladder .blank").count() == 5
    tablet.page.tap("[data-card='4C']")
    assert not tablet.page.is_visible("[data-answer='6']")
    tablet.page.tap("[data-action=repeat]")
    tablet.page.evaluate("const now = performance.now(); performance.now = () => now")
    tablet.tap("[data-answer='6']")
    tablet.page.tap("[data-pile=s]")
    tablet.wait_for_caption("Can you find that card?")
    assert not tablet.page.is_visible(".picked")


def test_a_quick_count_down_loses_no_tap_and_a_double_tap_is_no_mistake(open_tablet):
    tablet = open_tablet(is_brisk=True)
    tablet.page.goto("/learn")
    tablet.tap("[data-lesson=rocket]")
    sent = []
    tablet.page.on("request", lambda request: sent.append(request.post_data_json or {}))
    tablet.page.evaluate("for (const n of '3221') document.querySelector(`#number-${n}`).click()")
    tablet.page.wait_for_selector(".rocket.done")
    assert [form["answer"] for form in sent if "answer" in form] == ["3", "2", "A"]
