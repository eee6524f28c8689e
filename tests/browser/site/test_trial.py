import pytest

from tests.browser.site.test_offline import install
from tests.browser.trials import find_the_mistyped_face
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow


def test_a_pack_is_tried_with_no_network(visit):
    phone = visit(PHONE, installs=True)
    install(phone)
    phone.page.context.set_offline(True)
    phone.page.goto("./?/gallery")
    find_the_mistyped_face(phone)
