"""One folder an area; a skill is a module and a YAML file of the same name."""
