from kingscorner.language.catalogs import languages
from kingscorner.speech.catalog import every_line, line_named


def test_a_line_that_was_saved_as_plain_text_is_said_as_before():
    def said(line):
        return line.speaker, [line.aloud(each) for each in languages()]

    saved = {line.encode().decode(): said(line) for line in every_line()}
    assert {text: said(line_named(text)) for text in saved} == saved
