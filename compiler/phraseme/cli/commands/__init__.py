"""Each module is one subcommand: a `command` function and an `EXAMPLE` for its help."""
