"""Sends the alerts in the outbox: to devices by Web Push, and to a group's chat by Apprise."""
