"""The validator's seven checks and its report. `report.review` is the entry point."""
