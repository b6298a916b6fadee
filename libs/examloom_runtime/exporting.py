"""Where spans go, by the standard `OTEL_*` variables. With none set, nowhere."""

import os
import sys
from urllib.parse import urlsplit

import structlog
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SpanExporter

from examloom_runtime.connection import is_loopback
from examloom_runtime.settings import Settings

log = structlog.get_logger()


def _otlp(name: str) -> str | None:
    return os.environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or os.environ.get(f"OTEL_EXPORTER_OTLP_{name}")


def exporters(settings: Settings) -> list[SpanExporter]:
    names = os.environ.get("OTEL_TRACES_EXPORTER") or ("otlp" if _otlp("ENDPOINT") else "none")
    chosen = (_exporter(name.strip().lower(), settings) for name in names.split(","))
    return [exporter for exporter in chosen if exporter]


def _exporter(name: str, settings: Settings) -> SpanExporter | None:
    if name == "console":
        return ConsoleSpanExporter(out=sys.stderr)
    if name == "none":
        return None
    if name != "otlp" or _otlp("PROTOCOL") not in (None, "http/protobuf"):
        log.warning("traces_not_exported", cause="the exporters are console, and otlp with http/protobuf")
    elif settings.offline and not is_loopback(urlsplit(_otlp("ENDPOINT") or "//localhost").hostname or ""):
        log.warning("traces_not_exported", cause="EXAMLOOM_OFFLINE allows only a collector on loopback")
    else:
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter

        return OTLPSpanExporter()
    return None
