"""The official text of CCSS and NGSS: downloading it, reading it and storing it."""
