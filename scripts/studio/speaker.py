"""Speaks a line with Kokoro. Word times are the model's own durations, not estimates."""

from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer

from studio import models, phrasing, sound
from studio.setting import Setting, Voice
from studio.takes import Manner

REPOSITORY, MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"
DURATIONS = "/encoder/Clip_output_0"  # in frames, for each phoneme
FRAME = 600 / sound.RATE
LEAD = 3 * FRAME  # each sound comes this much before its place in the durations
SHORT = 16  # phonemes. Kokoro garbles fewer, so they are said within the frame, as a count is.


class Speaker:
    def __init__(self, folder: Path, setting: Setting) -> None:
        model = onnx.load(hf_hub_download(REPOSITORY, MODEL))
        _open_durations(model)
        _convolve_in_two_dimensions(model)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)
        self._tokenizer = Tokenizer()
        self._setting = setting
        self._styles = cache(partial(models.styles, folder))
        self._phonemes = cache(self._sound_out)
        self._sentence = lru_cache(maxsize=2000)(self._speak)  # many lines share one

    def say(self, line: str, voice: Voice, manner: Manner) -> sound.Speech:
        sentences = map(" ".join, phrasing.sentences(line))
        return sound.in_turn([self._sentence(each, voice, manner) for each in sentences])

    def _speak(self, sentence: str, voice: Voice, manner: Manner) -> sound.Speech:
        words = sentence.split()
        beats = phrasing.beats(words, self._setting)
        pieces = [words[a:b] for a, b in pairwise([0, *beats, len(words)])]
        for piece in pieces[:-1]:  # at a comma, it would run on with no pause to cut in
            piece[-1] = piece[-1].removesuffix(",") + "."
        if not beats and len(self._phonemes(sentence)) >= SHORT:
            return self._cut_up(pieces, replace(voice, rhythm=""), manner)[0]
        before, after = (side.split() for side in self._setting.frame)
        if not manner.ends_its_frame:
            return sound.on_the_beat(self._cut_up([before, *pieces, after], voice, manner)[1:-1])
        if beats:  # a word ends most cleanly with nothing after it
            return sound.on_the_beat([self._sentence(" ".join(p), voice, manner) for p in pieces])
        return self._cut_up([before, words], voice, manner)[1]

    def _cut_up(self, pieces: list[list[str]], voice: Voice, manner: Manner) -> list[sound.Speech]:
        """Spoken in one breath, and cut at the pause after each piece."""
        words = [word for piece in pieces for word in piece]
        breaks = list(accumulate(map(len, pieces[:-1])))
        phonemes = self._phonemes(" ".join(words))
        ids = [0, *self._tokenizer.tokenize(phonemes), 0]
        places = phrasing.find_words(phonemes, [self._phonemes(word) for word in words])
        firsts = [place + 1 for place in places]

        speeds = np.full(len(ids), voice.speed * manner.tempo, dtype=np.float32)
        # A stretched silence grows a sound of its own, "a-three"; a short one eats the first.
        speeds[0], speeds[-3:] = manner.lead, (1, 2, 1)
        speeds[[firsts[word] - 2 for word in breaks]] = manner.pause
        style = np.mean([self._styles(name)[len(phonemes)] for name in voice.names], axis=0)
        if (
            voice.rhythm
        ):  # the first half of a style is its sound, and the second its tune and pauses
            style[:, 128:] = self._styles(voice.rhythm)[len(phonemes)][:, 128:]
        inputs = {"input_ids": np.array([ids], dtype=np.int64), "style": style, "speed": speeds}
        samples, frames = (output.squeeze() for output in self._session.run(None, inputs))
        times = (np.cumsum(frames) - frames) * FRAME - LEAD
        pauses = {word: (times[firsts[word] - 2], times[firsts[word]] + FRAME) for word in breaks}
        return sound.cut(sound.Speech(samples, tuple(map(float, times[firsts]))), pauses)

    def _sound_out(self, text: str) -> str:
        spoken: str = self._tokenizer.phonemize(text, self._setting.phonemes)
        for wrong, right in self._setting.sounds.items():
            spoken = spoken.replace(wrong, right)
        return spoken


def _open_durations(model: onnx.ModelProto) -> None:
    """Make the model take a speed for each phoneme, and give out how long each one lasts."""
    [speed] = (each for each in model.graph.input if each.name == "speed")
    speed.type.tensor_type.shape.dim[0].dim_param = "phonemes"
    model.graph.output.append(
        onnx.helper.make_tensor_value_info(DURATIONS, onnx.TensorProto.FLOAT, None)
    )


def _convolve_in_two_dimensions(model: onnx.ModelProto) -> None:
    """The same sums, an eighth quicker: onnxruntime's best kernels are those for pictures."""
    make_node = onnx.helper.make_node
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.array([2]), "height"))
    nodes = []
    for node in model.graph.node:
        if node.op_type != "Conv":
            nodes.append(node)
            continue
        was = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
        shape = {name: [1, *was[name]] for name in ("dilations", "kernel_shape", "strides")}
        shape |= {"group": was["group"], "pads": [0, was["pads"][0], 0, was["pads"][1]]}
        signal, kernel, result = (f"{node.name} {part}" for part in ("in", "kernel", "out"))
        nodes += [
            make_node("Unsqueeze", [node.input[0], "height"], [signal]),
            make_node("Unsqueeze", [node.input[1], "height"], [kernel]),
            make_node("Conv", [signal, kernel, *node.input[2:]], [result], **shape),
            make_node("Squeeze", [result, "height"], node.output),
        ]
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)
