"""Makes src/draw/pdf/arimo/ from Arimo 1.33 (SIL Open Font License), with fontTools:

    apt-get install fonts-croscore python3-fonttools
    python3 scripts/typeface.py /usr/share/fonts/truetype/croscore

A PDF embeds a weight whole, so each is cut down to the letters below. letters.bin lists them in
order as 16-bit numbers: the letter, then its glyph and width in each weight.
"""

import struct
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

OUT = Path("src/draw/pdf/arimo")
LATIN = "20-7E A0-AC AE-17F 18F 1A0-1A1 1AF-1B0 218-21B 259 1EA0-1EF9"
GREEK_AND_CYRILLIC = "386-3CE 400-45F 490-491"
SIGNS = "2010 2013-2014 2018-2022 2026 2030-2033 2039-203A 20A9-20AC 20B9 20BD 2190-2194 2212 221E 2248 2260 2264-2265"


def cut(source: Path, target: Path) -> dict[int, tuple[int, int]]:
    """Writes the smaller font, and returns each letter's glyph and width."""
    font = TTFont(source, recalcTimestamp=False)
    # The names hold the copyright and the licence.
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 6, 13, 14])
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "gasp"]
    options.layout_features = []
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(f"{LATIN} {GREEK_AND_CYRILLIC} {SIGNS}"))
    subsetter.subset(font)
    scale_upem(font, 1000)
    font.save(target)
    return {code: (font.getGlyphID(name), font["hmtx"][name][0]) for code, name in font.getBestCmap().items()}


regular = cut(Path(sys.argv[1], "Arimo-Regular.ttf"), OUT / "regular.ttf")
bold = cut(Path(sys.argv[1], "Arimo-Bold.ttf"), OUT / "bold.ttf")
rows = [struct.pack(">5H", code, *regular[code], *bold[code]) for code in sorted(regular.keys() & bold.keys())]
(OUT / "letters.bin").write_bytes(b"".join(rows))
