"""Calls `black_angel.browser` as the page does, with a dict in place of IndexedDB."""

import json

from black_angel.browser.calls import call


class Refused(Exception):
    def __init__(self, status, reason):
        super().__init__(status, reason)
        self.status, self.id = status, reason["id"]


def ask(name, /, **fields):
    answer = json.loads(call(name, json.dumps(fields)))
    if "reason" in answer:
        raise Refused(**answer)
    return answer["answer"]


class Device:
    def __init__(self):
        self.games, self.results, self.progress = {}, {}, {}

    def store(self, writes):
        """Returns the records of the last table written, which later writes keep up to date."""
        for write in writes:
            table = write["table"]
            game = self.games.setdefault(table["id"], {"entries": [], "reviews": []})
            assert write["was"] == game.get("table", {}).get("version")
            entries = {entry["number"]: entry for entry in game["entries"] + write["entries"]}
            game["entries"] = [entries[number] for number in range(table["played"] + 1)]
            game |= {part: write[part] for part in ("table", "setup", "reviews") if part in write}
            if "result" in write:
                self.results[table["id"]] = write["result"]
            for entry in write.get("progress", []):
                self.progress.setdefault((entry["kind"], entry["key"]), entry)
        return game if writes else None

    def deal(self, *seats, **options):
        return self.store(ask("playing.deal", request={"seats": seats, **options}))

    def load(self, save):
        return self.store(ask("playing.import_save", save=save))

    def state(self, game, role=0):
        return ask("playing.state", records={**game, "entries": []}, role=role)

    def play(self, game, move, role=0, **how):
        return self._move("playing.play", {**game, "entries": []}, role=role, move=move, **how)

    def undo(self, game, role=0, restart=False):
        return self._move("playing.undo", game, role=role, restart=restart)

    def redo(self, game, role=0):
        return self._move("playing.redo", {**game, "entries": []}, role=role)

    def _move(self, name, records, **fields):
        answer = ask(name, records=records, version=records["table"]["version"], **fields)
        self.store(answer["writes"])
        return answer["state"]

    def play_bots(self, game):
        while game["table"]["bot_to_move"]:
            for move in ask("bots.choose", records={**game, "entries": []})["moves"]:
                version = game["table"]["version"]
                self.store(ask("bots.play", records=game, version=version, move=move))
