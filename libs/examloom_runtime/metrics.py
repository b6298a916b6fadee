"""The Prometheus metrics. No label holds anything that a user typed."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

_SECONDS = (0.005, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300)

SESSIONS = Counter("examloom_sessions", "Sessions that ended.", ["kind", "outcome"])
SESSION_SECONDS = Histogram(
    "examloom_session_seconds", "From acceptance to outcome.", ["kind"], buckets=_SECONDS
)
JOB_SECONDS = Histogram("examloom_job_seconds", "Time spent on one message.", ["agent"], buckets=_SECONDS)
QUEUE_DEPTH = Gauge(
    "examloom_queue_depth", "Messages waiting, as a gateway sees them.", ["agent", "consumer"]
)
READY = Gauge("examloom_ready", "1 while the agent has its broker and its consumers.", ["agent"])
REDELIVERIES = Counter("examloom_redeliveries", "Messages that arrived a second time or more.", ["agent"])
DEAD_LETTERS = Counter("examloom_dead_letters", "Messages that were given up.", ["agent"])
GATE_VERDICTS = Counter("examloom_gate_verdicts", "Verdicts on drafts and checked tests.", ["gate", "passed"])
GATE_FAILURES = Counter("examloom_gate_failures", "Errors that the gates found.", ["gate", "code"])
DRAFTS = Histogram(
    "examloom_drafts_per_session", "Drafts for each version of a test.", buckets=(1, 2, 3, 4, 5)
)
QUESTIONS = Counter("examloom_questions", "Questions in finished tests.", ["verification"])
FETCHES = Counter("examloom_fetches", "Attempts to fetch a curriculum.", ["source", "result"])
MODEL_TOKENS = Counter("examloom_model_tokens", "Tokens paid for.", ["model", "direction"])
