import pytest

from tests.browser.host import Host
from tests.browser.profile import Profile


@pytest.fixture
def where():
    return "static"


@pytest.fixture
def new_profile(playwright, built, tmp_path):
    """Another person's browser, at a host of its own. Python takes seconds to start in each of its tabs."""
    with Host(built) as host, Profile(playwright, host, tmp_path) as profile:
        yield profile
