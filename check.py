"""Runs the tests. Its arguments go to pytest: `-m slow` runs the slow suites instead."""

from launcher.check import main

if __name__ == "__main__":
    main()
