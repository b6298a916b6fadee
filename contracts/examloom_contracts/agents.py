"""The nine agents."""

from enum import StrEnum


class Agent(StrEnum):
    """In the order of the workflow report's steps."""

    GATEWAY = "gateway"
    FETCHER = "fetcher"
    RESEARCHER = "researcher"
    DESIGNER = "designer"
    VALIDATOR = "validator"
    ANALYZER = "analyzer"
    ESTIMATOR = "estimator"
    FORMATTER = "formatter"
    RENDERER = "renderer"

    @property
    def role(self) -> str:
        return _ROLES[self]

    @property
    def signature(self) -> str:
        """How a document names the agent that wrote it."""
        return f"{self.role} Agent v1.0"


_ROLES = {
    Agent.GATEWAY: "Orchestrator",
    Agent.FETCHER: "Curriculum Fetcher",
    Agent.RESEARCHER: "Curriculum Research",
    Agent.DESIGNER: "Test Designer",
    Agent.VALIDATOR: "Content Validator",
    Agent.ANALYZER: "Difficulty Analyzer",
    Agent.ESTIMATOR: "Time Estimation",
    Agent.FORMATTER: "Formatter",
    Agent.RENDERER: "PDF Generator",
}
