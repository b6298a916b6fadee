"""The formatter: a passed draft becomes Markdown and exports."""
