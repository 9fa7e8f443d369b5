"""The tftd command: a module a subcommand, imported only when called."""
