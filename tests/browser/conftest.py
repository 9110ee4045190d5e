"""Serves the built site, and opens it in the Chromium on the PATH."""

import functools
import http.server
import os
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from driver import CLI, SITE, App
from playwright.sync_api import sync_playwright

# The site must work under any path.
PREFIX = "/school/words/"
FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    # A name for this computer that is no secure context.
    "--host-resolver-rules=MAP school.test 127.0.0.1",
]
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 1024, "height": 768}, "has_touch": True},
    "laptop": {"viewport": {"width": 1024, "height": 640}},
}


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down:
            self.close_connection = True
            return
        self.path = self.path.removeprefix(PREFIX[:-1]) if self.path.startswith(PREFIX) else "/elsewhere"
        super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        self.server.sent += len(content)
        output.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=SITE)) as server:
        server.sent = 0
        server.is_down = False
        server.url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        assert path, "Chromium is not on the PATH"
        # Chromium will not start as root with its sandbox.
        yield playwright.chromium.launch(executable_path=path, args=FLAGS, chromium_sandbox=os.geteuid() != 0)


@pytest.fixture
def visit(browser, server):
    """Opens an address on a new device, or in another tab of an app's. No request may leave the address's origin."""
    apps = []

    def visit(url=server.url, device="phone", beside=None, script="", **options):
        options = DEVICES[device] | {"locale": "en-GB"} | options
        context = beside.page.context if beside else browser.new_context(**options)
        apps.append(App(context, url, script, has_touch=options.get("has_touch", False)))
        return apps[-1]

    yield visit
    for app in apps:
        app.page.context.close()
    assert [fault for app in apps for fault in app.faults] == []


@pytest.fixture
def desktop(tmp_path):
    """Runs the terminal program as the teacher."""

    def run(*arguments):
        environment = os.environ | {"GANGPLANK_HOME": str(tmp_path / "home"), "GANGPLANK_WEB": str(SITE)}
        command = [CLI, *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True).stdout

    return run


@pytest.fixture
def homework(desktop, tmp_path):
    """Sets some lines as a spelling homework, and returns its file."""

    def set_it(lines, *options, name="week"):
        words = Path(tmp_path, f"{name}.txt")
        words.write_text("\n".join(lines), "utf-8")
        desktop("homework", "parrot-says", "--words", words, "--out", f"{name}.gangplank", *options)
        return words.with_suffix(".gangplank")

    return set_it
