"""Starts Black Angel from this checkout. Its arguments go to the `black-angel` command."""

from launcher.play import main

if __name__ == "__main__":
    main()
