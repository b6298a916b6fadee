"""The system packages that Examloom needs: finding them, and the commands that install them."""

import ctypes
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from examloom_contracts.errors import Refusal

HOMEBREW_PREFIXES = ("/opt/homebrew", "/usr/local")


def nats_server() -> str | None:
    # Debian installs it in /usr/sbin, which is not on a user's PATH.
    folders = [
        os.environ.get("PATH", os.defpath),
        "/usr/sbin",
        *(f"{prefix}/bin" for prefix in HOMEBREW_PREFIXES),
    ]
    return shutil.which(
        os.environ.get("EXAMLOOM_NATS_SERVER") or "nats-server", path=os.pathsep.join(folders)
    )


def _library(name: str) -> str | None:
    if sys.platform == "darwin":
        paths = (Path(prefix, "lib", f"lib{name}.0.dylib") for prefix in HOMEBREW_PREFIXES)
        return next((str(path) for path in paths if path.exists()), None)
    try:
        ctypes.CDLL(file_name := f"lib{name}.so.0")
    except OSError:
        return None
    return file_name


@dataclass(frozen=True)
class Requirement:
    name: str
    purpose: str
    apt: str
    brew: str
    find: Callable[[], str | None]


BROKER = Requirement("nats-server", "the message bus", "nats-server", "nats-server", nats_server)
TYPESETTING = (
    Requirement("Pango", "text in PDFs", "libpango-1.0-0", "pango", lambda: _library("pango-1.0")),
    Requirement(
        "Pango FreeType", "fonts in PDFs", "libpangoft2-1.0-0", "pango", lambda: _library("pangoft2-1.0")
    ),
)
SUBSETTING = Requirement(
    "HarfBuzz subset",
    "fast font embedding",
    "libharfbuzz-subset0",
    "harfbuzz",
    lambda: _library("harfbuzz-subset"),
)
REQUIREMENTS = (BROKER, *TYPESETTING, SUBSETTING)


def missing(requirements: Iterable[Requirement] = REQUIREMENTS) -> list[Requirement]:
    return [requirement for requirement in requirements if requirement.find() is None]


def require(requirements: Iterable[Requirement]) -> None:
    if lacking := missing(requirements):
        names = ", ".join(requirement.name for requirement in lacking)
        raise Refusal(
            "missing_package",
            f"This machine lacks {names}. Run `examloom setup` to install it.",
            bad_request=False,
        )


def install_commands(lacking: list[Requirement]) -> list[list[str]]:
    packages = [requirement.apt for requirement in lacking]
    if shutil.which("apt-get"):
        sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        return [[*apt, "update"], [*apt, "install", "-y", "--no-install-recommends", *packages]]
    if shutil.which("brew"):
        return [["brew", "install", *dict.fromkeys(requirement.brew for requirement in lacking)]]
    raise Refusal(
        "no_package_manager",
        f"Neither apt nor Homebrew is here. Install your system's packages for: {', '.join(packages)}.",
        bad_request=False,
    )
