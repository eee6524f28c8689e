"""`black-angel pack`"""

from pathlib import Path

import typer

from black_angel.cli.console import counted, fail, messages
from black_angel.content.loading import load_pack, standard_text
from black_angel.content.pack import PackError
from black_angel.content.translator import translator
from black_angel.content.validation import differences_from_the_box

pack = typer.Typer(help="Make and check packs of your own.")


@pack.command()
def export() -> None:
    """Print the standard pack, to be edited."""
    print(standard_text(), end="")


@pack.command()
def check(file: Path) -> None:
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
