"""The `black-angel` command."""
