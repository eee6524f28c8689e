import os

import pytest

from tests.browser.site.visitor import SiteVisitor
from tests.browser.visitor import DESKTOP
from tests.support.site import built_site, serving


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, which the processes of one run share."""
    base = tmp_path_factory.getbasetemp()
    return built_site(base.parent if "PYTEST_XDIST_WORKER" in os.environ else base)


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as url:
        yield url


@pytest.fixture
def visit(chromium, site_url):
    """Opens browsers that have never seen the site. An error in a console fails the test."""
    visitors = []

    def open_browser(device=DESKTOP, url=site_url, installs=False):
        workers = "allow" if installs else "block"
        visitor = SiteVisitor(chromium, url, {**device, "service_workers": workers})
        visitors.append(visitor.shrink_the_sky())
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
