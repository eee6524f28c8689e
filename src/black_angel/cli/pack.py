"""`black-angel pack`"""

from typing import Annotated

import typer

from black_angel.cli.console import counted, fail, messages
from black_angel.content.loading import ShippedName, load_pack, shipped_text
from black_angel.content.pack import PackError
from black_angel.content.translator import translator
from black_angel.content.validation import differences_from_the_box

pack = typer.Typer(help="Make and check packs of your own.")


@pack.command()
def export(
    name: Annotated[ShippedName, typer.Argument(case_sensitive=False, help="Which.")] = "standard",
) -> None:
    """Print a pack that comes with the game, to be edited."""
    print(shipped_text(name), end="")


@pack.command()
def check(file: Annotated[str, typer.Argument(help="A pack file, or standard or lean.")]) -> None:
    """List every mistake in a pack."""
    try:
        checked = load_pack(file)
    except PackError as error:
        if len(error.mistakes) == 1:
            fail(error)
        for mistake in error.mistakes:
            messages.print(mistake)
        fail(f"{file} has {counted(len(error.mistakes), 'mistake', 'mistakes')}")
    for warning in differences_from_the_box(checked):
        messages.print(f"warning: {translator().text(warning)}")
    messages.print(f"The pack {checked.name!r} can be played.")
