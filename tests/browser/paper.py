"""Printing from the browser."""

import pypdfium2

# A headless browser has no print dialog to open.
_NOTE_PRINTING = "window.print = () => document.documentElement.setAttribute('data-printed', '')"
_AFTER_A_TAP = """(isActive) => {
  Object.defineProperty(navigator, "userActivation", {value: {isActive}, configurable: true});
}"""


def printed(visitor, link, is_quick=True):
    """Gives the tab that the link leads to, once it has asked to be printed. Slow pages take another tap."""
    context = visitor.page.context
    context.add_init_script(_NOTE_PRINTING)
    visitor.page.evaluate(_AFTER_A_TAP, is_quick)
    with context.expect_page() as opened:
        link.click()
        if not is_quick:
            visitor.link("print", visitor.page.locator("#printout")).click()
    opened.value.locator("html[data-printed]").wait_for(state="attached")
    return opened.value


def pages_in(tab):
    pdf = pypdfium2.PdfDocument(tab.pdf(prefer_css_page_size=True))
    tab.close()
    return [page.get_textpage().get_text_range() for page in pdf]
