import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

DRAWN_SIZES = "labels => labels.map(label => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a)"


@pytest.mark.parametrize("narrow", [False, True])
def test_the_planets_places_are_named_once_in_letters_that_can_be_read(server, device, narrow):
    page = device(server.table("stress-botics", ["human"] * 2).url(None), narrow=narrow)
    expect(page.locator(".sb-vault-name:visible")).to_have_count(9)
    labels = page.locator(".sb-planet :is(.sb-vault-name, .sb-caption):visible")
    assert min(labels.evaluate_all(DRAWN_SIZES)) >= 10
