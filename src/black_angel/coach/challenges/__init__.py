"""The voyage of challenges: fixed deals with a twist, each with three grades of goal."""
