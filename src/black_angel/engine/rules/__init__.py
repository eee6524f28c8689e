"""One module for each part of the rules, with the steps that play it."""
