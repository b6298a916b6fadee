"""A scripted language model on loopback, in OpenAI's and Anthropic's wire formats.

It writes history questions from a table of events, and solves them from what it knows to be true.
"""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import combinations, count

from aiohttp import web

KEY = "sk-never-to-be-shown"
HISTORY = {
    "country": "USA",
    "region": "Ohio",
    "subject": "History",
    "grade": 9,
    "topic": "The French Revolution",
    "duration": 25,
}
EVENTS = [
    ("Necker’s report", 1781),
    ("the Assembly of Notables", 1787),
    ("the Day of the Tiles", 1788),
    ("the fall of the Bastille", 1789),
    ("the Festival of the Federation", 1790),
    ("the flight to Varennes", 1791),
    ("the battle of Valmy", 1792),
    ("the king’s execution", 1793),
    ("Robespierre’s fall", 1794),
    ("the start of the Directory", 1795),
    ("the battle of Lodi", 1796),
    ("the peace of Campo Formio", 1797),
    ("the battle of the Nile", 1798),
    ("Napoleon’s coup", 1799),
]
_FOURS = list(combinations(EVENTS, 4))


@dataclass
class Call:
    kind: str
    """plan, write, solve, review, or the first field of any other schema."""
    model: str
    instructions: str
    data: dict
    fields: list
    headers: dict


@dataclass
class Reply:
    """In place of the honest answer."""

    text: str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    ending: str = "stop"
    delay: float = 0


class ModelServer:
    """`script(call, honest)` returns the answer: a dict, or a Reply. By default it is the honest one."""

    def __init__(self):
        self.calls, self.script = [], lambda call, honest: honest
        self.truths, self._turns = {}, count()
        self.at_once = self.most_at_once = 0

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._serve)
        app.router.add_post("/v1/messages", self._serve)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def environment(self, wire="openai"):
        return {
            "EXAMLOOM_MODEL": "anthropic:claude-sonnet-5-5" if wire == "anthropic" else "scripted:7b",
            "EXAMLOOM_MODEL_BASE_URL": self.url if wire == "anthropic" else f"{self.url}/v1",
            "EXAMLOOM_MODEL_BACKOFF": "0",
            f"{wire.upper()}_API_KEY": KEY,
        }

    def of_kind(self, kind):
        return [call for call in self.calls if call.kind == kind]

    async def _serve(self, request):
        body, anthropic = await request.json(), request.path.endswith("messages")
        instructions = _text(body["system"] if anthropic else body["messages"][0]["content"])
        fields = list(json.loads(instructions.strip().rpartition("\n")[2])["properties"])
        data = json.loads(_text(body["messages"][-1]["content"]))
        call = Call(_kind(instructions, fields), body["model"], instructions, data, fields, request.headers)
        self.calls.append(call)
        reply = self.script(call, getattr(self, f"_{call.kind}", lambda call: {})(call))
        reply = reply if isinstance(reply, Reply) else Reply(json.dumps(reply))
        self.at_once += 1
        self.most_at_once = max(self.most_at_once, self.at_once)
        try:
            await asyncio.sleep(reply.delay)
        finally:
            self.at_once -= 1
        if reply.status != 200:
            # As real servers do, it quotes the key in its complaint.
            error = {"type": "error", "error": {"type": "api_error", "message": f"No service for {KEY}"}}
            return web.json_response(error, status=reply.status, headers=reply.headers)
        return web.json_response((_as_anthropic if anthropic else _as_openai)(reply, body["model"]))

    def _greeting(self, call):
        return {"greeting": "Good morning."}

    def _plan(self, call):
        return {"aspects": [f"aspect {next(self._turns)}" for _ in call.data["objectives"]]}

    def _write(self, call):
        turn, fields = next(self._turns), call.fields
        four = _FOURS[turn * 137 % len(_FOURS)]
        (event, year), (other, later) = four[turn % 3], four[3]
        names, why = [name for name, _ in four], f"It took place in {year}."
        self.truths |= {name: str(date) for name, date in four}
        answer = {"quote": call.data["material"].split(". ")[0]} if "quote" in fields else {}
        if "right_option" in fields:
            question = f"Which came in {year}, {later - year} years before {other}?"
            self.truths[question] = [event]
            wrong = _wrong(each for each in four if each[0] != event)
            return answer | {"question": question, "right_option": event, **wrong, "explanation": why}
        if "right_options" in fields:
            question = f"Which of these events came after {four[1][1]}, but not after {other}?"
            self.truths[question] = names[2:]
            wrong = _wrong(four[:2])
            return answer | {"question": question, "right_options": names[2:], **wrong, "explanation": why}
        if "statements" in fields:
            said = [(f"{d + n % 2} saw {name}.", not n % 2, d) for n, (name, d) in enumerate(four)]
            self.truths |= {text: holds for text, holds, _ in said}
            rows = [{"statement": s, "is_true": h, "explanation": f"It was in {d}."} for s, h, d in said]
            return answer | {"statements": rows}
        if "sentence_with_gap" in fields:
            question = f"Before {other}, {event} came in ___."
            self.truths[question] = str(year)
            return answer | {"sentence_with_gap": question, "answer": str(year), "explanation": why}
        if "pairs" in fields:
            pairs = [{"left": name, "right": str(date)} for name, date in four]
            return answer | {"instruction": "Match each event with its year.", "pairs": pairs}
        if "entries_in_right_order" in fields:
            ordered = {"entries_in_right_order": names, "explanation": "They follow their years."}
            return answer | {"instruction": "Put the events in order, the earliest first.", **ordered}
        if "categories" in fields:
            early, late = (_spread(part, turn) for part in (EVENTS[:7], EVENTS[7:]))
            groups = [{"name": "until 1792", "members": early}, {"name": "from 1793", "members": late}]
            return answer | {"instruction": "When did each take place?", "categories": groups}
        if "working" in fields:
            question, result = f"Calculate: ${turn + 2} \\cdot 7$", str(7 * (turn + 2))
            self.truths[question] = result
            return answer | {
                "question": question,
                "working": [f"${turn + 2} \\cdot 7 = {result}$"],
                "result": result,
            }
        question = f"Explain how France changed between {event} and {other}."
        self.truths[question] = "Power changed hands, and the country was in crisis."
        criteria = [
            "Names who ruled before",
            "Names who ruled after",
            "Gives a cause",
            "Comes to a judgement",
        ]
        wanted = int(call.instructions.partition(" marking criteria")[0][-1])
        model = f"From {year} to {later}, crises shifted power from one group to the next."
        return answer | {"question": question, "answer": model, "marking_criteria": criteria[:wanted]}

    def _solve(self, call):
        data, answer = call.data, {}
        entries = sorted((data[name] for name in call.fields if "entry" in name), key=self._year)
        for name in call.fields:
            if name.endswith("statement"):
                answer[name] = {"reason": "By its year.", "is_right": self.truths[data[name]]}
            elif "option" in name:
                answer[name] = {
                    "reason": "By its year.",
                    "is_right": data[name] in self.truths[data["question"]],
                }
            elif "entry" in name:
                targets, year = data["number"]["else"], self._year(data[name])
                fitting = (str(year), "until 1792" if year <= 1792 else "from 1793")
                number = (
                    next(int(n) for n, text in targets.items() if text in fitting)
                    if isinstance(targets, dict)
                    else entries.index(data[name]) + 1
                )
                answer[name] = {"reason": "By its year.", "number": number}
            else:
                answer[name] = {"reasoning": "From memory.", "answer": self.truths[data["question"]]}
        return answer

    def _review(self, call):
        return {name: {"reason": "Nothing to object to.", "is_fine": True} for name in call.fields}

    def _year(self, event):
        return dict(EVENTS)[event]


def _wrong(events):
    return {
        "wrong_options": [{"text": name, "why_it_is_wrong": f"That was in {year}."} for name, year in events]
    }


def _spread(events, turn):
    choices = list(combinations(events, 3))
    return [name for name, _ in choices[turn % len(choices)]]


def _kind(instructions, fields):
    openings = {
        "You plan": "plan",
        "You write one": "write",
        "You are an expert": "solve",
        "You review": "review",
    }
    return next((kind for opening, kind in openings.items() if instructions.startswith(opening)), fields[0])


def _text(content):
    return content if isinstance(content, str) else "".join(block["text"] for block in content)


def _as_openai(reply, model):
    message = {"role": "assistant", "content": reply.text}
    return {
        "id": "chat",
        "object": "chat.completion",
        "created": 1,
        "model": model,
        "choices": [{"index": 0, "message": message, "finish_reason": reply.ending}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110},
    }


def _as_anthropic(reply, model):
    return {
        "id": "message",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": [{"type": "text", "text": reply.text}],
        "stop_reason": {"stop": "end_turn", "length": "max_tokens", "content_filter": "refusal"}[
            reply.ending
        ],
        "usage": {"input_tokens": 100, "output_tokens": 10},
    }


def first(times, kind, change):
    """A script that changes the first answers for which `change(call, honest)` gives something."""
    left = [times]

    def script(call, honest):
        changed = change(call, honest) if left[0] and call.kind == kind else None
        left[0] -= changed is not None
        return honest if changed is None else changed

    return script


@asynccontextmanager
async def configured(monkeypatch, wire="openai"):
    """A running server, set as the model of this process."""
    async with ModelServer() as server:
        for name, value in server.environment(wire).items():
            monkeypatch.setenv(name, value)
        yield server
