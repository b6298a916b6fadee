"""Requests a test over the bus and downloads its PDF, with nats-py alone.

Usage: python bus_client.py NATS_URL OWNER OUTPUT.pdf
"""

import asyncio
import base64
import hashlib
import json
import sys
import uuid
from pathlib import Path
from typing import Any

import nats
from nats.aio.client import Client

REQUEST = {
    "country": "Germany",
    "region": "Bayern",
    "school_type": "Gymnasium",
    "subject": "Mathematik",
    "grade": 7,
    "topic": "Lineare Gleichungen",
    "duration": 30,
}


def envelope(message_id: str, message_type: str, payload: dict[str, Any]) -> bytes:
    fields = {"schema_version": 1, "message_id": message_id, "message_type": message_type, "payload": payload}
    return json.dumps(fields).encode()


async def request_test(bus: Client, owner: str) -> dict[str, Any]:
    # The message id becomes the session id, so we can subscribe before we ask.
    session_id = uuid.uuid4().hex
    events = await bus.subscribe(f"examloom.v1.events.{owner}.{session_id}.*")
    await bus.jetstream().publish(
        f"examloom.v1.requests.{owner}", envelope(session_id, "request_test", REQUEST)
    )
    while True:
        event = json.loads((await events.next_msg(timeout=300)).data)
        payload: dict[str, Any] = event["payload"]
        if event["message_type"] != "progress":
            return payload
        print(f"{payload['agent']}: {payload['summary']}")


async def download(bus: Client, owner: str, file: dict[str, Any]) -> bytes:
    data, offset = b"", 0
    while offset is not None:
        query = envelope(uuid.uuid4().hex, "file", file | {"offset": offset})
        reply = json.loads((await bus.request(f"examloom.v1.query.{owner}.file", query, timeout=30)).data)
        if reply["message_type"] == "error":
            sys.exit(reply["payload"]["message"])
        data += base64.b64decode(reply["payload"]["data"])
        offset = reply["payload"]["next_offset"]
    if hashlib.sha256(data).hexdigest() != file["sha256"]:
        sys.exit("The download is damaged.")
    return data


async def main(url: str, owner: str) -> bytes:
    async with await nats.connect(url) as bus:
        outcome = await request_test(bus, owner)
        if outcome.get("status") != "completed":
            sys.exit((outcome["error"] or {"message": "The session was cancelled."})["message"])
        print(f"completed: {outcome['test_id']}")
        return await download(bus, owner, outcome["files"]["pdf_student"])


if __name__ == "__main__":
    Path(sys.argv[3]).write_bytes(asyncio.run(main(sys.argv[1], sys.argv[2])))
