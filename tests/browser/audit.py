"""What makes a page hard to use: axe's serious findings, and scrolling sideways."""

from functools import cache

from tests.browser.chromium import NODE_MODULES

_SERIOUS = """async () => {
  await document.fonts.ready;
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .map(({ id, nodes }) => `${id} × ${nodes.length}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
_TOO_WIDE = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@cache
def _axe():
    file = NODE_MODULES / "axe-core" / "axe.min.js"
    assert file.exists(), "axe-core is missing. Run `make browser-setup`."
    return file.read_text(encoding="utf-8")


def faults_of(page):
    # The pages' policy would refuse it as a script element.
    page.evaluate(f"() => {{ if (!window.axe) {{ {_axe()}\n}} }}")
    faults = page.evaluate(_SERIOUS)
    if (too_wide := page.evaluate(_TOO_WIDE)) > 0:
        faults.append(f"It scrolls {too_wide} px sideways.")
    return [f"{page.url}: {each}" for each in faults]
