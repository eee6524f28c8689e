"""The server's VAPID key, and the check of a device's own keys."""

import base64

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from black_angel.content.messages import verbatim
from black_angel.table.errors import Refusal

_AUTH_BYTES = 16


def new_key() -> str:
    """Returns a new private key, as it is stored."""
    return f"{ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value:x}"


def private_key(stored: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int(stored, 16), ec.SECP256R1())


def public_key(stored: str) -> str:
    """Returns the public key, in the form that a browser subscribes with."""
    public = private_key(stored).public_key()
    point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def check_device_keys(p256dh: str, auth: str) -> None:
    """Refuses keys for which no alert could be encrypted."""
    try:
        point, secret = (base64.urlsafe_b64decode(f"{key}===") for key in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if len(secret) != _AUTH_BYTES or point[0] != 4:
            raise ValueError
    except ValueError:
        raise Refusal(422, verbatim("keys: they are not those of a push subscription")) from None
