"""What every browser test needs: Chromium, screen sizes, and the checks for errors and accessibility."""

import json
import re
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import HOW_TO_INSTALL, find_chromium

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
HOSTILE_NAME = "<img src=x onerror=alert(1)>"
UNANSWERED = re.compile("cannot be reached|has started again")  # from a server, and from the site
PATIENCE_MS = 60_000  # for a loaded machine; no passing test waits this long

# For each new profile Chromium draws the address bar's pop-ups and readies a spare process, which costs as
# much as loading our page. This list replaces Playwright's own, which follows from the second line on.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SkipListAccountsWithoutGaiaCookies,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={_UNWANTED_FEATURES}",
    # Drawing and fetching in the browser's own process saves a message to another for each frame and file.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",  # the second is Playwright's own
]

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    path = find_chromium()
    assert path, HOW_TO_INSTALL
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


def new_page(browser, screen=DESKTOP, *, pace=0, guard=False, prefix="dominoes.", **options):
    """A page in a browser profile of its own. `page.errors` gathers whatever a user should never meet.

    Playwright taps faster and more exactly than any finger, so the guard against accidental taps is off by
    default. So is the service worker, since `page.route` cannot intercept a page that the worker fetches.
    """
    defaults = {"reduced_motion": "reduce", "service_workers": "block"}
    context = browser.new_context(**{**defaults, **screen, **options})
    context.set_default_timeout(PATIENCE_MS)
    settings = json.dumps(json.dumps({"pace": pace, "sound": False, "guard": guard}))
    context.add_init_script(f"if (location.host) localStorage['{prefix}settings'] ??= {settings}")
    page = context.new_page()
    page.errors = errors = []
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda event: errors.append(str(event.error)))
    context.on("dialog", lambda dialog: (errors.append(f"dialog: {dialog.message}"), dialog.dismiss()))
    return page


def forgive(page, *fragments):
    """Forget the errors that a test has caused on purpose, such as Chromium's note of a 422."""
    page.errors[:] = [error for error in page.errors if not any(part in error for part in fragments)]


def taken_errors(page):
    """The errors so far, for a page that goes on to serve another test."""
    errors, page.errors[:] = [*page.errors], []
    return errors


def assert_accessible(page):
    """No serious or critical axe finding, in the light theme or the dark one."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # The themes differ only in their colours.
    for scheme, rules in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        options = {"resultTypes": ["violations"], "preload": False, **rules}
        found = page.evaluate("options => axe.run(options).then(r => r.violations)", options)
        serious = [
            (rule["id"], node["html"][:200], node["failureSummary"])
            for rule in found
            if rule["impact"] in ("serious", "critical")
            for node in rule["nodes"]
        ]
        assert not serious, f"in the {scheme} theme: {serious}"


def assert_fits_width(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_controls_are_large(page):
    """Every control is 44 px each way, but for the width of a hand's tiles, and links in sentences."""
    small = page.evaluate("""() => {
      const controls = document.querySelectorAll("a, button, input, select, summary, textarea");
      return [...controls].filter((it) => it.checkVisibility() && !it.matches("p a")).flatMap((it) => {
        const { width, height } = (it.matches("[type=checkbox]") && it.closest("label") || it).getBoundingClientRect();
        const isSmall = height < 43.9 || (width < 43.9 && !it.matches(".hand *"));
        return isSmall ? [`${it.ariaLabel || it.textContent || it.outerHTML}: ${width} by ${height}`] : [];
      });
    }""")  # noqa: E501
    assert small == []
