"""All that can be shown of the deployment without a Docker engine or a cluster."""

import asyncio
import json
import os
import subprocess
import sys
from urllib.parse import urlencode

import jsonschema
import nats
import pytest
import yaml

from examloom_contracts.agents import Agent
from tests.support.compose import ROOT, get, secrets, stack, tool
from tests.support.hosting import Publisher
from tests.support.otlp import otlp_receiver
from tests.support.processes import QUICK
from tests.support.servers import free_port, wait_until

CHART = ROOT / "deploy/helm/examloom"
TRACE, CALLER = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def collector():
    with otlp_receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def system(tmp_path_factory, collector):
    variables = {"OTEL_EXPORTER_OTLP_ENDPOINT": collector[0], "EXAMLOOM_OFFLINE": "1"}
    with stack(tmp_path_factory.mktemp("compose"), variables) as running:
        yield running


async def signed_in(system, user):
    return await nats.connect(
        system.broker.url, user=user, password=system.secrets[f"{user.upper()}_NATS_PASSWORD"]
    )


def test_both_example_clients_get_a_pdf_and_every_health_check_passes(system, tmp_path):
    token = {"EXAMLOOM_TOKEN": system.secrets["EXAMLOOM_HTTP_OPERATOR_TOKEN"]}
    address = system.url("gateway", "EXAMLOOM_HTTP_PORT")
    run(sys.executable, "examples/http_client.py", address, tmp_path / "a.pdf", env=os.environ | token)
    url = system.broker.url.replace("//", f"//lms:{system.secrets['LMS_NATS_PASSWORD']}@")
    run(sys.executable, "examples/bus_client.py", url, "lms", tmp_path / "b.pdf")
    assert [path.read_bytes()[:4] for path in tmp_path.glob("*.pdf")] == [b"%PDF"] * 2
    assert get(f"{address}/api/v1/tests")[0] == 401
    for name, agent in system.agents.items():
        run(sys.executable, *system.described[name]["healthcheck"]["test"][2:], env=agent.env)


async def test_one_trace_runs_from_the_caller_through_all_nine_agents(system, collector):
    async with await signed_in(system, "lms") as connection:
        publisher = await Publisher(connection, "lms").listen()
        await publisher.send("traced", QUICK, headers={"traceparent": f"00-{TRACE}-{CALLER}-01"})
        outcome = await publisher.wait("traced")

    def complete():
        spans = [span for span in collector[1] if span.attributes.get("examloom.session_id") == "traced"]
        steps = {event["message_id"] for event in publisher.heard("traced", ["progress"])}
        return len(spans) >= 2 * len(steps) - 1 and spans

    spans = await asyncio.to_thread(wait_until, complete, "the spans")
    services = {span.id: span.service.removeprefix("examloom-") for span in spans} | {CALLER: "caller"}
    workers = [agent for agent in Agent if agent is not Agent.GATEWAY]
    assert {span.trace for span in spans} == {TRACE}
    assert {(services[span.parent], services[span.id]) for span in spans} == {
        ("caller", "gateway"),
        *(("gateway", agent) for agent in workers),
        *((agent, "gateway") for agent in workers),
    }
    validation = next(span for span in spans if span.service == "examloom-validator").attributes
    assert (validation["examloom.test_id"], validation["examloom.draft_version"]) == (outcome["test_id"], "1")

    logs = [
        json.loads(line) for agent in system.agents.values() for line in agent.log.read_text().splitlines()
    ]
    assert {line["trace_id"] for line in logs if line.get("session_id") == "traced"} == {TRACE}
    assert not any(secret in json.dumps(logs) for secret in (*system.secrets.values(), "Gleichung"))

    contract = json.loads((ROOT / "docs/contract/asyncapi.json").read_bytes())
    for event in publisher.events:
        schema = contract["components"]["messages"][event["message_type"]]["payload"]
        jsonschema.Draft202012Validator(schema | {"components": contract["components"]}).validate(event)


async def load(system):
    """Good and bad requests, a faulty test to check, and a fetch, so that every panel has data."""
    faulty = {
        "test": {"name": "t.md", "text": "# Quiz\n\nTotal: 9 points\n\n## Question 1 (2 points)\n\n1 + 1?"}
    }
    async with await signed_in(system, "lms") as connection:
        publisher, batch = await Publisher(connection, "lms").listen(), os.urandom(4).hex()
        await publisher.send(f"{batch}-check", faulty, "request_check")
        await publisher.send(f"{batch}-fetch", QUICK, "fetch_curriculum")
        await publisher.send(f"{batch}-odd", {}, "nonsense")
        await asyncio.gather(*(publisher.outcome_of(f"{batch}-{number}", QUICK) for number in range(2)))


async def test_every_dashboard_query_returns_data_from_a_real_prometheus(system, tmp_path):
    config = yaml.safe_load((ROOT / "deploy/prometheus/prometheus.yml").read_text())
    [job] = config["scrape_configs"]
    names = job.pop("dns_sd_configs")[0]["names"]
    job["static_configs"] = [{"targets": [system.url(name).removeprefix("http://") for name in names]}]
    config |= {
        "global": {"scrape_interval": "1s"},
        "rule_files": [str(ROOT / "deploy/prometheus/alerts.yml")],
    }
    (tmp_path / "prometheus.yml").write_text(yaml.safe_dump(config))
    boards = [json.loads(path.read_text()) for path in (ROOT / "deploy/grafana/dashboards").glob("*.json")]
    empty = [target["expr"] for board in boards for panel in board["panels"] for target in panel["targets"]]
    assert (len(boards), sorted(names)) == (3, sorted(Agent))

    def has_data(expression):
        status, body = get(f"http://{listen}/api/v1/query?{urlencode({'query': expression})}")
        return status == 200 and any(row["value"][1] != "NaN" for row in json.loads(body)["data"]["result"])

    listen = f"127.0.0.1:{free_port()}"
    command = [tool("prometheus"), "--config.file=prometheus.yml", f"--web.listen-address={listen}"]
    process = await asyncio.create_subprocess_exec(
        *command, "--storage.tsdb.path=data", cwd=tmp_path, stderr=subprocess.DEVNULL
    )
    try:
        await asyncio.to_thread(wait_until, lambda: has_data("count(up == 1) == 9"), "the first scrapes")
        for _ in range(12):
            await load(system)
            await asyncio.sleep(2)
            if not (empty := [one for one in empty if not has_data(one.replace("$__rate_interval", "5m"))]):
                break
    finally:
        process.kill()
        await process.wait()
    assert empty == []


async def test_the_keda_triggers_name_consumers_that_exist(system):
    manifests = yaml.safe_load_all(run(tool("helm"), "template", "x", CHART, "--set", "keda.enabled=true"))
    scaled = {
        one["metadata"]["name"]: one["spec"]["triggers"] for one in manifests if one["kind"] == "ScaledObject"
    }
    assert sorted(scaled) == sorted(f"x-{agent}" for agent in Agent)
    async with await signed_in(system, "examloom") as connection:
        for name, triggers in scaled.items():
            for trigger in (one["metadata"] for one in triggers):
                info = await connection.jetstream().consumer_info(trigger["stream"], trigger["consumer"])
                assert info.name.startswith(name.removeprefix("x-"))


async def test_readiness_fails_without_the_consumer_or_the_broker_and_liveness_does_not(system):
    ready, alive = (f"{system.url('analyzer')}/{name}" for name in ("readyz", "healthz"))
    async with await signed_in(system, "examloom") as connection:

        async def noticed():
            await connection.jetstream().delete_consumer("EXAMLOOM_WORK", "analyzer-fast")
            answer = get(ready)
            await asyncio.to_thread(wait_until, lambda: get(ready)[0] == 200, "the consumer to be made again")
            return answer == (503, "the consumer analyzer-fast is gone\n")

        # The agent may make the consumer again before we have looked.
        tries = 1
        while not await noticed():
            assert (tries := tries + 1) <= 15, "readiness never failed"
    system.broker.kill()
    wait_until(lambda: get(ready) == (503, "the broker is not connected\n"), "readiness to fail")
    assert get(alive)[0] == 200
    system.broker.start()
    wait_until(lambda: get(ready)[0] == 200, "readiness to return")


def test_the_alerts_fire_and_each_has_a_runbook():
    run(tool("promtool"), "test", "rules", "deploy/prometheus/alerts.test.yml")
    [group] = yaml.safe_load((ROOT / "deploy/prometheus/alerts.yml").read_text())["groups"]
    tested = (ROOT / "deploy/prometheus/alerts.test.yml").read_text()
    assert all(rule["alert"] in tested and rule["annotations"]["runbook"] for rule in group["rules"])


def test_the_compose_file_is_valid_and_has_no_default_password(tmp_path):
    secrets(tmp_path)
    compose = [tool("docker-compose"), "--profile", "observability", "--env-file"]
    services = yaml.safe_load(run(*compose, tmp_path / ".env", "config"))["services"]
    assert all(service["image"].partition(":")[2][1:2].strip() for service in services.values())
    assert not {"ports", "container_name"} & services["renderer"].keys(), "it could not be scaled"
    (tmp_path / "none").touch()
    refused = subprocess.run(
        [*compose, tmp_path / "none", "config"], capture_output=True, text=True, cwd=ROOT
    )
    assert "scripts/compose-env" in refused.stderr


def test_the_chart_and_the_workflow_pass_their_linters():
    everything = (
        "keda.enabled=true,podMonitor=true,nats.tlsSecret=tls,nats.mutualTls=true,modelSecret=keys,env.A=1"
    )
    for values in ([], ["--set", everything]):
        run(tool("helm"), "lint", "--strict", CHART, *values)
        manifests = yaml.safe_load_all(run(tool("helm"), "template", "x", CHART, *values))
        pods = [one["spec"]["template"]["spec"] for one in manifests if one["kind"] == "Deployment"]
        assert sorted(pod["containers"][0]["command"][-1] for pod in pods) == sorted(Agent)
    run(tool("actionlint"), ".github/workflows/ci.yml")
