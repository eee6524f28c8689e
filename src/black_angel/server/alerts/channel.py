"""Posts lines in a group's chat, which an Apprise URL names."""

import logging
from importlib.util import find_spec

from black_angel.content.translator import languages, translator
from black_angel.server.alerts.retries import backoff
from black_angel.server.storage.outbox import Outcome, Parcel

log = logging.getLogger(__name__)

# With these, a name could call everyone in a chat, or hide a link.
_AS_TEXT = str.maketrans({"@": "@\u200b", "]": "]\u200b", "<": "<\u200b"})


class Channel:
    """A chat that is written to in one language. Raises ValueError if it cannot be set up."""

    def __init__(self, url: str, language: str) -> None:
        if find_spec("apprise") is None:
            raise ValueError('--channel needs an extra: in a clone, run pip install ".[chat]"')
        if language not in languages():
            raise ValueError(f"--channel-language is one of {', '.join(languages())}")
        # Imported here, as it is an extra.
        import apprise

        # Its log would show the URL, which holds the chat's password.
        logging.getLogger("apprise").disabled = True
        self._language = language
        self._as_text = apprise.NotifyFormat.TEXT
        self._apprise = apprise.Apprise(asset=apprise.AppriseAsset(app_id="Black Angel"))
        if not self._apprise.add(url):
            raise ValueError(
                "--channel is not a URL that Apprise knows, such as discord://ID/TOKEN"
            )

    def post(self, parcel: Parcel, address: str) -> Outcome:
        """Posts a line, with the spectators' link at this address. Call it in a thread."""
        line = translator(self._language).text(parcel.messages[0]).translate(_AS_TEXT)
        body = f"{line}\n{address}/tables/{parcel.table_id}"
        if self._apprise.notify(body, body_format=self._as_text):
            return "done"
        log.warning("The channel did not take a line, which will be sent again")
        return backoff(parcel.failures)
