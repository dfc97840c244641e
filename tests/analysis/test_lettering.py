"""Plots of an edition whose names Matplotlib's own font cannot draw."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager
from matplotlib.text import Text

import passgo
from passgo.analysis.notices import say_once

pytestmark = pytest.mark.filterwarnings("error")


def font_with(letters, path):
    """It has one weight, and draws each letter as a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "triangle"], pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "triangle"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangles", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)
    return str(path)


@pytest.mark.slow
@pytest.mark.parametrize(
    "study", [passgo.odds, lambda path: passgo.simulate(path, games=1)], ids=["odds", "simulate"]
)
def test_an_installed_font_is_used_and_the_rest_is_said_once(
    study, tmp_path, monkeypatch, capsys, caplog
):
    edition, damaged = tmp_path / "tokyo.toml", tmp_path / "damaged.ttf"
    edition.write_text("extends = 'junior-party'\nname = '東京'\nspaces.1.name = '東駅'", "utf-8")
    damaged.write_text("no font")
    installed = [str(damaged), font_with("東京", tmp_path / "triangles.ttf")]
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: installed)
    say_once.cache_clear()

    figure = study(edition).plot(tmp_path / "plot.svg")

    assert "東□" in {text.get_text() for text in figure.findobj(Text)}
    [notice] = capsys.readouterr().err.splitlines()
    assert notice.startswith("No installed font has the letters 駅,")
    assert "findfont" not in caplog.text
