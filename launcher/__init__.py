"""The code behind play.py and check.py. It uses only the standard library."""

import sys

# Any Python can parse this file, so an old one gets this far.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("black-angel: it needs Python 3.11 or later, and this is " + sys.version.split()[0])
