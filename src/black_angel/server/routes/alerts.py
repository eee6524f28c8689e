"""Turning a device's alerts on and off."""

from fastapi import APIRouter
from sqlalchemy import Connection

from black_angel.content.messages import msg
from black_angel.content.translator import languages
from black_angel.server.alerts.addresses import check_endpoint
from black_angel.server.alerts.keys import check_device_keys
from black_angel.server.player_schemas import Subscribe
from black_angel.server.routes.dependencies import Browser, BrowserCookie, Registrar, Service
from black_angel.server.storage import keys, outbox, subscriptions
from black_angel.table.errors import Refusal

router = APIRouter(prefix="/api/me/alerts")


@router.put("", status_code=204)
async def subscribe(
    request: Subscribe, services: Service, browser: BrowserCookie, register: Registrar
) -> None:
    check_device_keys(request.keys.p256dh, request.keys.auth)
    await check_endpoint(request.endpoint, services.settings.push_services)
    language = request.language if request.language in languages() else "en"
    wanted = subscriptions.Subscription(
        request.endpoint, request.keys.p256dh, request.keys.auth, language
    )

    def store(connection: Connection) -> None:
        register(connection)
        subscriptions.subscribe(connection, browser, wanted)

    await services.write(store)
    await services.alerts.prepare(language)


@router.delete("", status_code=204)
async def unsubscribe(services: Service, browser: Browser) -> None:
    await services.write(lambda connection: subscriptions.unsubscribe(connection, browser))


@router.post("/trial", status_code=204)
async def send_trial(services: Service, browser: Browser) -> None:
    """Sends this device an alert, so that its player can see that they arrive."""
    if not await services.read(lambda connection: subscriptions.is_subscribed(connection, browser)):
        raise Refusal(409, msg("refusal-no-alerts"))
    services.trial_alerts.count(keys.digest(browser))
    await services.write(lambda connection: outbox.add_trial(connection, keys.digest(browser)))
