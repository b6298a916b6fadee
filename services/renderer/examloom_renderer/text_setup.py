"""WeasyPrint describes the font to Pango anew for every text. Here all texts of one font share that."""

from operator import itemgetter
from typing import Any, NamedTuple

from weasyprint.css import properties
from weasyprint.text import constants, fonts, line_break
from weasyprint.text.ffi import ffi, gobject, pango

_FONT_PROPERTIES = frozenset({
    *(name for name in properties.INITIAL_VALUES if name.startswith("font_")),
    *("lang", "direction", "letter_spacing", "word_spacing", "line_height", "tab_size"),
    *("text_decoration_line", "white_space", "overflow_wrap", "word_break", "hyphens"),
})  # fmt: skip
_font_of = itemgetter(*sorted(_FONT_PROPERTIES))
_VARIANTS = ("ligatures", "position", "caps", "numeric", "alternates", "east_asian")
_features_of = itemgetter(
    "font_kerning", *(f"font_variant_{name}" for name in _VARIANTS), "font_feature_settings"
)
_MOST_FONTS = 500
_plain_setup = line_break.Layout.setup


class _Shared(NamedTuple):
    context: Any
    language: Any
    description: Any
    features: bytes


_shared: dict[str, _Shared] = {}


def font(style: Any) -> str:
    """Equal for styles that set a text alike."""
    try:
        name: str = style.font
    except AttributeError:
        inherits = style.parent_style is not None and _FONT_PROPERTIES.isdisjoint(
            getattr(style, "cascaded", ())
        )
        name = style.font = font(style.parent_style) if inherits else repr(_font_of(style))
    return name


def _share(style: Any) -> _Shared:
    context = ffi.gc(pango.pango_font_map_create_context(style.font_config.font_map), gobject.g_object_unref)
    language = pango.pango_language_from_string(style["lang"].encode())
    pango.pango_context_set_round_glyph_positions(context, False)
    pango.pango_context_set_base_dir(context, constants.PANGO_DIRECTION[style["direction"]])
    pango.pango_context_set_language(context, language)
    features = ",".join(f"{tag} {value}" for tag, value in fonts.font_features(*_features_of(style)).items())
    return _Shared(context, language, fonts.get_font_description(style), features.encode())


def setup(text: Any, style: Any) -> None:
    """For `Layout.setup`. Underlined text, and a style that `font` has not seen, go the long way."""
    name = getattr(style, "font", None)
    if name is None or style["text_decoration_line"] != "none" or not style["lang"]:
        _plain_setup(text, style)
        return
    if name not in _shared:
        if len(_shared) >= _MOST_FONTS:
            _shared.clear()
        _shared[name] = _share(style)
    context, text.language, description, features = _shared[name]
    text.style, text.first_line_direction = style, 0
    text.ascent = text.underline_position = text.strikethrough_position = None
    text.layout = ffi.gc(pango.pango_layout_new(context), gobject.g_object_unref)
    pango.pango_layout_set_auto_dir(text.layout, False)
    pango.pango_layout_set_font_description(text.layout, description)
    if features:
        attributes = pango.pango_attr_list_new()
        pango.pango_attr_list_insert(attributes, pango.pango_attr_font_features_new(features))
        pango.pango_layout_set_attributes(text.layout, attributes)
        pango.pango_attr_list_unref(attributes)
