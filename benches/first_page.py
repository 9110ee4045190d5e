#!/usr/bin/env python3
"""Measures the site in Chromium, beside a bare eframe page: the first frame, CPU at rest, and the longest freezes.

usage: scripts/web && scripts/web --bare && benches/first_page.py

The pages take turns on loopback, each time in a new profile. The first frame is the median of nine runs after one
warm-up. Needs Playwright, and Chromium on the PATH.
"""

import functools
import http.server
import os
import shutil
import statistics
import threading
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

TARGET = Path(__file__).resolve().parent.parent / "target"
RUNS, SETTLE_SECONDS, IDLE_SECONDS = 10, 6, 5
GAMES = ["Drown the Scurvy Dog", "Hangman", "Word Mastermind", "Q-Words", "Code Maker"]
# The bar offers a word's clue first, and this key goes straight to the coach.
HINT_KEY = "F3"
BARE_PAGE = """<!DOCTYPE html><canvas id="canvas" style="position: fixed; width: 100%; height: 100%"></canvas>
<script src="app.js"></script><script type="module">
window.drawn = () => performance.getEntriesByName("first-frame").length || performance.mark("first-frame");
const body = (await fetch("app.bin")).body.pipeThrough(new DecompressionStream("gzip"));
await wasm_bindgen({ module_or_path: new Response(body, { headers: { "Content-Type": "application/wasm" } }) });
canvas.getContext("webgl2", { antialias: false });
await wasm_bindgen.startEmpty(canvas);
</script>"""
NOTE_FREEZES = """window.longest = 0;
new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });"""


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def open_page(browser: Browser, url: str) -> tuple[Page, float]:
    """The page, and the milliseconds until its first frame."""
    page = browser.new_page(viewport={"width": 1024, "height": 768})
    page.goto(url)
    while not (marks := page.evaluate("() => performance.getEntriesByName('first-frame').map((m) => m.startTime)")):
        page.wait_for_timeout(200)
    return page, marks[0]


def first_frame(browser: Browser, url: str) -> float:
    page, milliseconds = open_page(browser, url)
    page.context.close()
    return milliseconds


def cpu_at_rest(browser: Browser, url: str) -> float:
    """The share of the time for which the page's thread works."""
    page, _ = open_page(browser, url)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def busy_after(seconds: int) -> float:
        page.wait_for_timeout(seconds * 1000)
        return float(
            next(m["value"] for m in session.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration")
        )

    before = busy_after(SETTLE_SECONDS)
    share = (busy_after(IDLE_SECONDS) - before) / IDLE_SECONDS
    page.context.close()
    return share


def freezes(browser: Browser, url: str, game: str) -> tuple[float, float]:
    """The longest freeze, in milliseconds, of a first hint and of a review."""
    page, _ = open_page(browser, url)
    page.evaluate(NOTE_FREEZES)

    def press(*names: str) -> float:
        page.evaluate("() => { longest = 0; }")
        for name in names:
            if name == HINT_KEY:
                page.keyboard.press(name)
            else:
                page.get_by_role("button", name=name, exact=True).last.dispatch_event("click")
            page.wait_for_timeout(1500)
        # A freeze that outlasts the wait is reported only after it has ended.
        return float(page.evaluate("() => new Promise((tell) => setTimeout(() => tell(longest), 300))"))

    press(game)
    hint = press(HINT_KEY)
    guesses = {"Word Mastermind": ["tale", "coin"], "Q-Words": ["fuzzy", "mamma"], "Code Maker": ["1123", "4556"]}
    for guess in guesses.get(game, []):
        page.keyboard.type(guess + "\n", delay=30)
    if game not in guesses:
        page.keyboard.type("eta", delay=30)
    press("Menu", "Give up", "Yes, give up")
    review = press("Review")
    page.context.close()
    return hint, review


def measure(browser: Browser, bare: str, site: str) -> None:
    runs = [[first_frame(browser, url) for url in (bare, site)] for _ in range(RUNS)][1:]
    for index, url in enumerate((bare, site)):
        median = statistics.median(run[index] for run in runs)
        print(f"{median:5.0f} ms to the first frame  {cpu_at_rest(browser, url):5.1%} CPU at rest  {url}", flush=True)
    for game in GAMES:
        hint, review = freezes(browser, site, game)
        print(f"{hint:5.0f} ms for a hint  {review:5.0f} ms for a review  {game}", flush=True)


def main() -> None:
    (TARGET / "bare-page/index.html").write_text(BARE_PAGE, "utf-8")
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=str(TARGET)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin = f"http://127.0.0.1:{server.server_port}"

    with sync_playwright() as playwright:
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
        path = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=flags, chromium_sandbox=os.geteuid() != 0)
        measure(browser, f"{origin}/bare-page/", f"{origin}/web/")


if __name__ == "__main__":
    main()
