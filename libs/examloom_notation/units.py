"""Unit symbols. What they are worth is the validator's business."""

import re
from collections.abc import Mapping

from examloom_notation.conventions import CURRENCIES

SYMBOLS = frozenset(
    """nm µm mm cm dm m km in ft yd mi ha µl ml cl dl l hl gal qt pt cup tsp tbsp floz mg g kg t oz lb ton
    ms s min h d wk yr mph N kN J kJ MJ Wh kWh cal kcal mW W kW MW mV V kV mA A mAh Ah Ω kΩ MΩ C Pa hPa kPa
    bar Hz kHz K °C °F mol mmol u rad EUR USD GBP BRL ct ¢ % ‰ °""".split()  # noqa: SIM905
)
_SPELLINGS = {
    "L": "l", "mL": "ml", "cL": "cl", "dL": "dl", "hL": "hl", "ℓ": "l", "sec": "s", "seg": "s", "hr": "h",
    "Std": "h", "Std.": "h", "Min.": "min", "lbs": "lb", "ohm": "Ω", "Ohm": "Ω", "kohm": "kΩ", "μm": "µm",
    "Euro": "EUR", "euros": "EUR", "reais": "BRL", "dollars": "USD", "Cent": "ct", "deg": "°", "in.": "in",
    "fl oz": "floz", "\u2126": "Ω",
} | {symbol: code for code, symbol in CURRENCIES.items()}  # fmt: skip
_PIECE = re.compile(r"[^*/^]+")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_RAISE = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


def is_unit(word: str) -> bool:
    return word in SYMBOLS or word in _SPELLINGS


def neutral_unit(written: str) -> str:
    """`mL` is `ml`, `€/m²` is `EUR/m^2`. Any other word stays as it is."""
    written = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda found: "^" + lowered(found[0]), written).replace("·", "*")
    return _PIECE.sub(lambda found: _SPELLINGS.get(found[0].strip(), found[0].strip()), written)


def local_unit(unit: str, words: Mapping[str, str]) -> str:
    spellings = {**CURRENCIES, "floz": "fl oz", **words}
    return _PIECE.sub(lambda found: spellings.get(found[0], found[0]), unit).replace("*", "·")


def lowered(superscript: str) -> str:
    return superscript.translate(_RAISED)


def raised(digits: str) -> str:
    return digits.translate(_RAISE)
