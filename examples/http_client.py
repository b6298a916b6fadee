"""Requests a test over HTTP and downloads its PDF, with the standard library alone.

Usage: [EXAMLOOM_TOKEN=…] python http_client.py ADDRESS OUTPUT.pdf
"""

import json
import os
import sys
import uuid
from http.client import HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

REQUEST = {"country": "USA", "subject": "Math", "grade": 8, "topic": "Linear equations", "duration": 30}


def call(url: str, body: bytes | None = None, **headers: str) -> HTTPResponse:
    if token := os.environ.get("EXAMLOOM_TOKEN"):
        headers["Authorization"] = f"Bearer {token}"
    try:
        response: HTTPResponse = urlopen(Request(url, body, headers), timeout=60)
    except HTTPError as error:
        sys.exit(json.load(error)["detail"])
    return response


def main(address: str, output: Path) -> None:
    # With this key the request can be sent again after a time-out, and still makes one test.
    headers = {"Content-Type": "application/json", "Idempotency-Key": uuid.uuid4().hex}
    session = json.load(call(f"{address}/api/v1/sessions", json.dumps(REQUEST).encode(), **headers))
    for line in call(f"{address}{session['location']}/events"):
        if line.startswith(b"data: "):
            event = json.loads(line.removeprefix(b"data: "))
            print(event.get("summary") or event.get("status"))
    if event.get("status") != "completed":
        sys.exit(f"The session did not complete: {event.get('error')}")
    output.write_bytes(call(f"{address}/api/v1/tests/{event['test_id']}/files/pdf_student").read())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
