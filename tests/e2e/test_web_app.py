"""The web app in Chromium, and the API under schemathesis, against `examloom serve`."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nats
import pypdf
import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.hosting import Publisher
from tests.support.processes import QUICK
from tests.support.servers import wait_until
from tests.support.serving import served

MARKUP = "<img src=x onerror=alert(1)><i>&lt"
LIMITS = {
    "EXAMLOOM_HTTP_MAX_QUEUED": "20",
    "EXAMLOOM_HTTP_REQUESTS_PER_MINUTE": "1000000",
    "EXAMLOOM_HTTP_SESSIONS_PER_MINUTE": "1000000",
}
WIDTHS = {"desktop": 1280, "phone": 375}

expect.set_options(timeout=120_000)


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return tmp_path_factory.mktemp("web") / "workspace"


@pytest.fixture(scope="module")
def address(workspace):
    with served(workspace, LIMITS) as address:
        yield address


@pytest.fixture
def page(address):
    names = (os.environ.get("EXAMLOOM_TEST_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "install Chromium, or name it in EXAMLOOM_TEST_CHROMIUM"
    with sync_playwright() as playwright:
        # Any request to another host fails at once, the browser's own included.
        rule = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=program, args=[rule])
        page, complaints = browser.new_page(base_url=address, locale="en-US"), []
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("dialog", lambda dialog: complaints.append(dialog))
        page.on("console", lambda line: "Content Security" in line.text and complaints.append(line.text))
        yield page
        browser.close()
    assert complaints == []


def review(page, name):
    """No serious violation, and nothing wider than the screen. EXAMLOOM_TEST_SCREENSHOTS keeps pictures."""
    for device, width in reversed(WIDTHS.items()):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width, (name, device)
        if folder := os.environ.get("EXAMLOOM_TEST_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{device}.png", full_page=True)
    violations = Axe().run(page).response["violations"]
    serious = [
        (one["id"], one["nodes"][0]["html"]) for one in violations if one["impact"] in ("serious", "critical")
    ]
    assert serious == [], name


def choose_class(page):
    choices = {"country": "Germany", "region": "Bayern", "school_type": "Gymnasium", "grade": "Klasse 7"}
    for name, value in (choices | {"subject": "Mathematik"}).items():
        page.locator(f"#{name}").select_option(value)
        expect(page.locator("#class")).not_to_have_attribute("aria-busy", "true")


def test_a_teacher_goes_from_the_empty_form_to_a_revised_test_in_the_library(page):
    page.goto("/tests")
    review(page, "library-empty")
    page.goto("/")
    choose_class(page)
    assert page.locator("#grade option").all_inner_texts()[1] == "Klasse 5"
    expect(page.locator("#topics option[value='Lineare Gleichungen']")).to_be_attached()
    page.get_by_label("Topic").fill("Lineare Gleichungen")
    page.get_by_label("Minutes").fill("30")
    review(page, "form")
    page.keyboard.press("Enter")

    with page.expect_download() as download:
        page.get_by_role("link", name="Test (PDF)").click()
    assert download.value.suggested_filename == "Mathematics_LinearEquations_Grade7_Student.pdf"
    assert "Lineare Gleichungen" in pypdf.PdfReader(download.value.path()).pages[0].extract_text()
    expect(page.locator("#q1")).to_contain_text(re.compile("Proved.*about.*M7 3", re.DOTALL))
    review(page, "test")

    old, before = page.url, page.locator(".paper").all_inner_texts()
    page.locator("#q2").get_by_role("button", name="Another one").click()
    page.wait_for_url(re.compile("/tests/.*#q2"))
    after = page.locator(".paper").all_inner_texts()
    assert [one != other for one, other in zip(before, after, strict=True)] == [
        n == 1 for n in range(len(before))
    ]
    page.get_by_role("button", name="4 of 5 stars").click()
    page.get_by_role("link", name="Answer key", exact=True).click()
    expect(page.locator("#q1 .solution").first).to_contain_text("Answer")
    review(page, "key")

    page.get_by_role("link", name="Library").click()
    page.get_by_role("searchbox").fill("gleichung")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("q=gleichung"))
    expect(page.locator(".results > li").first).to_contain_text("Revision")
    expect(page.locator(f".results h2 a[href$='{old.rpartition('/')[2]}']")).to_be_visible()
    review(page, "library")
    page.goto("/?lang=de")
    expect(page.get_by_label("Schulart")).to_have_value("Gymnasium")


def test_a_test_starts_from_a_standard_and_markup_stays_text(page):
    page.goto("/standards?query=8.EE.C.7&lang=pt")
    review(page, "standards")
    page.get_by_role("link", name="Criar prova sobre isto").first.click()
    expect(page.locator("#topic")).to_have_value("8.EE.C.7")
    page.locator("summary").click()
    for name in ("title", "school_name", "aids"):
        page.locator(f"#{name}").fill(MARKUP)
    page.locator("#topic").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(MARKUP)
    expect(page.locator("#title")).to_have_value(MARKUP)
    review(page, "form-error")

    page.locator("#topic").fill("8.EE.C.7")
    page.locator("#versions").fill("6")
    page.locator("#duration").fill("10")
    # With its events held back, the progress page stays for long enough to be looked at.
    held = []
    page.route("**/events", lambda route: held.append(route), times=1)
    page.keyboard.press("Enter")
    expect(page.locator(".steps .done").first).to_be_visible()
    review(page, "progress")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.get_by_role("heading", level=1)).to_contain_text(MARKUP)
    for path in (
        "/tests",
        f"/tests?q={MARKUP}",
        f"/standards?query={MARKUP}&grade={MARKUP}",
        f"/tests/{MARKUP}",
    ):
        page.goto(path)
        assert page.locator("main img, main i").count() == 0, path
    review(page, "not-found")


def test_a_teacher_checks_a_test_and_edits_a_curriculum(page):
    page.goto("/check")
    review(page, "check")
    files = {
        "test": "# Quiz\n\n## Question 1 (2 points)\n\nSolve the equation: 3x - 8 = 13\n",
        "key": "# Key\n\n## Question 1 (2 points)\n\n**Answer:** x = 8\n",
    }
    for name, text in files.items():
        file = {"name": f"{MARKUP}.md", "mimeType": "text/markdown", "buffer": text.encode("utf-16")}
        page.locator(f"[name={name}]").set_input_files(file)
    page.get_by_role("button", name="Check it").click()
    expect(page.get_by_role("status")).to_contain_text("Errors found")
    assert page.locator("main img").count() == 0
    review(page, "checked")

    page.goto("/curricula")
    choose_class(page)
    review(page, "curricula")
    page.get_by_role("button", name="Open the curriculum").click()
    page.locator("textarea").first.fill(f"Terme deuten {MARKUP}")
    page.get_by_role("button", name="Save my version").click()
    expect(page.locator(".history ins")).to_have_text(f"Terme deuten {MARKUP}")
    review(page, "curriculum")


def test_an_operator_sees_agents_timelines_and_dead_letters(workspace, address, request):
    async def run_session_and_spoil_a_job():
        broker = json.loads((workspace / ".examloom/supervisor.json").read_text())
        async with await nats.connect(broker["url"], token=broker["token"]) as bus:
            await (await Publisher(bus).listen()).outcome_of(session_id, QUICK)
            job = {"message_id": "odd.99", "message_type": MARKUP, "owner": "local", "session_id": session_id}
            buried = await bus.subscribe("examloom.v1.dead.designer")
            await bus.jetstream().publish("examloom.v1.work.designer.normal", json.dumps(job).encode())
            await buried.next_msg(60)

    session_id = "odd"
    # Before the browser starts, as Playwright takes this thread's event loop.
    asyncio.run(run_session_and_spoil_a_job())
    page = request.getfixturevalue("page")
    # On a busy machine an agent may answer the page's roll call too late.
    wait_until(lambda: page.goto("/operations") and page.get_by_text("Replicas: 1").count() == 9, "all nine")
    expect(page.locator(".results")).to_contain_text(MARKUP)
    review(page, "operations")
    page.get_by_role("link", name=session_id, exact=True).click()
    expect(page.locator(".timeline")).to_contain_text("renderer")
    expect(page.locator(".facts")).to_contain_text(re.compile("Trace id[0-9a-f]{32}"))
    review(page, "timeline")
    page.goto("/operations")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator(".facts")).to_contain_text("Followsodd")
    page.goto("/sign-in")
    review(page, "sign-in")


@pytest.mark.timeout(900)
def test_schemathesis_finds_no_crash_and_no_departure_from_the_document(address, tmp_path):
    # Real ids, so that it gets past the 404s. Only DELETE keeps to invented ones.
    asked = requests.post(f"{address}/api/v1/sessions", json=QUICK).json()
    requests.get(f"{address}{asked['location']}/events")
    made = requests.get(f"{address}{asked['location']}").json()
    (tmp_path / "schemathesis.toml").write_text(
        f'[[operations]]\nexclude-method = "DELETE"\n[operations.parameters]\n'
        f'session_id = "{made["session_id"]}"\ntest_id = "{made["test_id"]}"\nrole = "pdf_key"\n'
    )
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = f"--checks {checks},response_headers_conformance,unsupported_method --max-examples 15 --seed 1"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{address}/api/v1/openapi.json"]
    run = subprocess.run(
        [*command, *options.split(), "--phases", "coverage,fuzzing", "--request-timeout", "60", "--no-color"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-6000:]
