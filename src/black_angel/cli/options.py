"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Advanced = Annotated[bool, typer.Option("--advanced", help="Play the advanced variant.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
HalStart = Annotated[int | None, typer.Option(help="5, 10 (the default), 15 or 20.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes. By default, one for each core.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Ray = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on a Ray cluster: HOST:PORT, or auto.")
]
Faults = Annotated[
    Path, typer.Option(metavar="DIR", help="Holds a save of each game that a bot forfeits.")
]
FAULTS = Path("bot-faults")
# Not a Path, which would make "./lean" the same as the name "lean".
PackFile = Annotated[
    str | None,
    typer.Option(metavar="NAME|FILE", help="standard (the default), lean, or a pack file."),
]
