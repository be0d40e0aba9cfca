from dataclasses import replace

import pytest

from kingscorner.game.rules import Variant
from kingscorner.speech.catalog import every_line
from kingscorner.teaching.demo import worked
from kingscorner.teaching.puzzles.lessons import BY_ID


def slides_of(topic):
    if topic in BY_ID:
        return list(worked.of_a_lesson(BY_ID[topic], 1))
    return list(worked.of_the_rules(topic))


@pytest.mark.parametrize("topic", [*Variant, *BY_ID])
def test_after_each_wait_the_next_slide_makes_the_move(topic):
    slides = slides_of(topic)
    waits = [number for number, slide in enumerate(slides) if slide.waits]
    assert len(waits) >= 4
    for number in waits:
        before, after = slides[number].scene, slides[number + 1].scene
        if before.template == "puzzle":
            assert any(step.flights for step in after.steps) or not before.stock_size
        else:
            assert replace(before, steps=()) != replace(after, steps=())
    assert slides[-1].is_closing


@pytest.mark.parametrize("topic", [*Variant, *BY_ID])
def test_the_class_hears_every_line_and_is_never_told_to_tap(topic):
    lines = {step.line for slide in slides_of(topic) for step in slide.scene.steps} - {""}
    taps = [line for line in lines if "tap" in line.lower()]
    assert not taps, "Give it other words in FOR_A_CLASS, in speech/lines/demo.py."
    assert lines <= set(every_line())
