"""The demonstration from its link, on a page of a phone's size."""

import re

from selenium.webdriver import Keys

from scripts.simulations.browser_engines import Device

PHONE = Device((360, 640), pixel_ratio=2, touch=True)


def test_it_starts_by_touch_and_then_enter_alone_leads_to_the_story(site, visit):
    visitor = visit(f"{site}?lesson=june-1960", device=PHONE)
    visitor.hears("you are the operator")
    visitor.tap("NEW LETTER")
    visitor.hears("The camera sees your C")
    visitor.press("NEXT")
    visitor.hears("step 2 of")
    heard = []
    while "the end" not in visitor.spoken:
        heard.append(visitor.spoken)
        assert len(heard) < 40, heard
        visitor.strike(Keys.ENTER)  # the focus follows the green key
        visitor.until(lambda: visitor.spoken != heard[-1])
    assert re.search("little motors.*knows all four.*You fooled it", " ".join(heard), re.DOTALL)
    visitor.until(lambda: visitor.focused == "HISTORY")
    visitor.strike(Keys.ENTER)
    visitor.hears("Rosenblatt")
    visitor.is_at("?view=room")
