"""Traces and logs that carry the same ids."""

import logging
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import structlog
from opentelemetry import context, propagate, trace
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from examloom_runtime.exporting import exporters
from examloom_runtime.settings import Settings


class _StandardError:
    def msg(self, line: str) -> None:
        # A log on a full disk must not stop the work.
        with suppress(OSError, ValueError):
            sys.stderr.write(f"{line}\n")
            sys.stderr.flush()

    debug = info = warning = error = critical = msg


def configure(service_name: str, settings: Settings) -> None:
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(getattr(logging, settings.log_level.upper())),
        logger_factory=lambda *_: _StandardError(),
        cache_logger_on_first_use=True,
    )
    if not isinstance(trace.get_tracer_provider(), TracerProvider):
        named = OTELResourceDetector().detect().attributes.get("service.name") or service_name
        provider = TracerProvider(resource=Resource.create({"service.name": named}))
        for exporter in exporters(settings):
            provider.add_span_processor(BatchSpanProcessor(exporter))
        trace.set_tracer_provider(provider)


def flush() -> None:
    """For a process that ends without running its exit handlers."""
    if isinstance(provider := trace.get_tracer_provider(), TracerProvider):
        provider.shutdown()


def annotate(**ids: object) -> None:
    """Adds ids that became known during the current span."""
    known = {f"examloom.{key}": str(value) for key, value in ids.items() if value is not None}
    trace.get_current_span().set_attributes(known)


def mark_failed(cause: str) -> None:
    trace.get_current_span().set_status(trace.StatusCode.ERROR, cause)


@contextmanager
def span(name: str, headers: Mapping[str, str], **ids: object) -> Iterator[None]:
    """Continues the trace in a message's headers, and binds the ids to the span and to every log line."""
    known = {key: str(value) for key, value in ids.items() if value is not None}
    with (
        trace.get_tracer("examloom").start_as_current_span(
            name,
            context=_extract(headers),
            kind=trace.SpanKind.CONSUMER,
            attributes={f"examloom.{key}": value for key, value in known.items()},
            # An exception's text may quote a question or an answer.
            record_exception=False,
            set_status_on_exception=False,
        ),
        structlog.contextvars.bound_contextvars(trace_id=trace_id(), **known),
    ):
        try:
            yield
        except Exception as error:
            mark_failed(type(error).__name__)
            raise


@contextmanager
def continued(headers: Mapping[str, str], **ids: object) -> Iterator[None]:
    """Like `span` without a span of its own, for the clock's ticks, of which most change nothing."""
    token = context.attach(_extract(headers))
    try:
        with structlog.contextvars.bound_contextvars(trace_id=trace_id(), **ids):
            yield
    finally:
        context.detach(token)


def _extract(headers: Mapping[str, str]) -> context.Context:
    return propagate.extract({key.lower(): value for key, value in headers.items()})


def trace_headers() -> dict[str, str]:
    headers: dict[str, str] = {}
    propagate.inject(headers)
    return headers


def trace_id() -> str | None:
    current = trace.get_current_span().get_span_context()
    return trace.format_trace_id(current.trace_id) if current.is_valid else None
