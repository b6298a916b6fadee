"""The font files of PDFs and of exported figures."""

from importlib.util import find_spec
from pathlib import Path

_FILES = {
    "fontpkg_fira_sans": [
        f"files/FiraSans-{style}.ttf"
        for style in ("Regular", "Italic", "SemiBold", "SemiBoldItalic", "Light")
    ],
    "ziafont": ["fonts/DejaVuSans.ttf"],
}


def font_files() -> list[Path]:
    """Found without importing their packages, which would take time."""
    folders = {package: find_spec(package) for package in _FILES}
    return [
        Path(spec.origin).parent / name
        for package, spec in folders.items()
        if spec and spec.origin
        for name in _FILES[package]
    ]
