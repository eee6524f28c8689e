"""A seat's view as a screen of text. It reads nothing but the view, so it holds no secret."""

from collections.abc import Iterable, Iterator

from black_angel.engine.shapes import ActionView, DieView, HexView, PlayerView, View


def describe(view: View) -> str:
    lines = [*_voyage(view), *_frigate(view), *_space(view)]
    for player in view["players"]:
        lines += _player(player)
    return "\n".join([*lines, *_decision(view)])


def _listed(names: Iterable[object]) -> str:
    return ", ".join(map(str, names)) or "none"


def _die(die: DieView) -> str:
    changed = "" if die["counts_as"] == die["colour"] else f" as {die['counts_as']}"
    return f"{die['colour']} {die['value']}{changed}"


def _voyage(view: View) -> Iterator[str]:
    voyage = view["voyage"]
    ending = f", ending: {voyage['ending']}" if voyage["ending"] else ""
    yield (
        f"Turn {view['turn']}, advance {voyage['advances']} of {voyage['advances_to_spes']}, "
        f"{voyage['ravager_deck']} Ravagers to come{ending}"
    )


def _action(number: int, action: ActionView) -> str:
    return f"{number}: {action['damage']}/{len(action['ravagers'])}"


def _frigate(view: View) -> Iterator[str]:
    actions = (_action(number, action) for number, action in enumerate(view["actions"], 1))
    yield f"Damage/Ravagers by action: {_listed(actions)}"
    for row in (view["technology"]["display"], view["technology"]["advanced"]):
        offers = (f"{o['tile']['id']} for {o['price']}" if o["tile"] else "-" for o in row)
        yield f"On offer: {_listed(offers)}"


def _hex(hex: HexView) -> str:
    mission = hex["mission"]
    text = f"{mission['card']['id']}:{mission['owner']}" if mission else hex["terrain"]
    ships = "".join(f"^{seat}" for seat in hex["ships"])
    return f"{'ANGEL' if hex['angel'] else ''} {text}{'!' * hex['ravagers']}{ships}".strip()


def _space(view: View) -> Iterator[str]:
    yield "Space (Mission:owner, ^ship, ! Ravager icon):"
    for number, strip in reversed(list(enumerate(view["space"]))):
        hexes = " ".join(f"{_hex(hex):16}" for hex in strip["hexes"])
        yield f"  strip {number}  {hexes}".rstrip()


def _player(player: PlayerView) -> Iterator[str]:
    locker = f"; locked {_die(player['locker'])}" if player["locker"] else ""
    dice = f"dice {_listed(map(_die, player['dice']))}{locker}"
    if player["role"] != "seat":
        yield f"{player['role'].capitalize()}: {player['vp']} VP; {dice}"
        return
    yield f"Seat {player['seat']}: {player['vp']} VP; {dice}"
    yield (
        f"  resources {player['resources']}, debris {player['debris']}, ships {player['ships']}, "
        f"robots {player['break_room']}, at work {'/'.join(map(str, player['workstations']))}"
    )
    cells = [cell["tile"]["id"] if cell else "-" for cell in player["grid"]]
    yield f"  grid {' | '.join(' '.join(cells[row : row + 3]) for row in (0, 3, 6))}"
    hand, counts = player["hand"], player["hand_counts"]
    held = _listed(c["id"] for c in hand["missions"]) if hand else sum(counts["missions"])
    drawn = f"; drawn {_listed(c['id'] for c in hand['drawn'])}" if hand and hand["drawn"] else ""
    yield f"  Missions {held}; Ravager cards {counts['ravagers']}{drawn}"


def _decision(view: View) -> Iterator[str]:
    if view["taken_die"]:
        yield f"Taken die: {_die(view['taken_die']['die'])}"
    if decision := view["decision"]:
        yield f"Seat {decision['seat']} must {decision['task']}"
    else:
        yield f"Over. Winning seats: {_listed(view['winners'])}"
