"""One request to a model, through pydantic-ai. Nothing imports this module unless a model is asked."""

import asyncio
import ssl
from functools import cache
from typing import Any

import httpx2
from pydantic_ai import exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelRequest
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition

from examloom_contracts.jobs import Tokens
from examloom_runtime.model.failure import ModelFailure
from examloom_runtime.model.ledger import Answer
from examloom_runtime.model.settings import Endpoint, ModelSettings

_NO_KEY = "none"
"""Local servers need none, but the providers' libraries insist on one."""
_LETTERS_A_TOKEN = 4


@cache
def _trust() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def prepare(endpoint: Endpoint) -> None:
    """Does the slow imports, for a caller that keeps them off the event loop."""
    _trust()
    _model(endpoint, httpx2.AsyncClient(verify=_trust(), trust_env=False))


def _model(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    # The libraries' own retries are off, so that ours are the only ones.
    options: dict[str, Any] = {
        "base_url": endpoint.base_url,
        "api_key": endpoint.key or _NO_KEY,
        "http_client": http,
        "max_retries": 0,
    }
    if endpoint.format == "anthropic":
        from anthropic import AsyncAnthropic
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        anthropic = AnthropicProvider(anthropic_client=AsyncAnthropic(**options))
        return AnthropicModel(endpoint.name, provider=anthropic)
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    return OpenAIChatModel(endpoint.name, provider=OpenAIProvider(openai_client=AsyncOpenAI(**options)))


async def request(
    endpoint: Endpoint, settings: ModelSettings, instructions: str, data: str, schema: dict[str, Any]
) -> Answer:
    # No proxy for a model on this machine, and no redirect anywhere: both would send the data elsewhere.
    http = httpx2.AsyncClient(
        verify=_trust(), trust_env=not endpoint.is_loopback, follow_redirects=False, timeout=None
    )
    async with http:
        model, parameters = _model(endpoint, http), ModelRequestParameters()
        if settings.model_output == "schema" and model.profile.get("supports_json_schema_output"):
            wanted = OutputObjectDefinition(schema, name=schema["title"])
            parameters = ModelRequestParameters(output_mode="native", output_object=wanted)
        try:
            async with asyncio.timeout(settings.model_timeout):
                response = await model_request(
                    model,
                    [ModelRequest.user_text_prompt(data, instructions=instructions)],
                    model_settings={
                        "max_tokens": settings.model_max_tokens,
                        "timeout": settings.model_timeout,
                    },
                    model_request_parameters=parameters,
                    instrument=False,
                )
        except exceptions.ContentFilterError:
            return Answer(text="", ending="refused")
        except (TimeoutError, ValueError, exceptions.AgentRunError, exceptions.UserError) as error:
            raise _failure(error, endpoint, settings) from None
    text, usage = response.text or "", response.usage
    # A server that reports no usage must not escape the budget.
    tokens = Tokens(
        input=usage.input_tokens or len(instructions + data) // _LETTERS_A_TOKEN,
        output=usage.output_tokens or len(text) // _LETTERS_A_TOKEN,
    )
    if response.finish_reason == "content_filter":
        return Answer(text="", ending="refused", tokens=tokens)
    return Answer(
        text=text, ending="cut_off" if response.finish_reason == "length" else "whole", tokens=tokens
    )


def _failure(error: Exception, endpoint: Endpoint, settings: ModelSettings) -> ModelFailure:
    who = f"The model {endpoint.name} at {endpoint.host}"
    status = getattr(error, "status_code", 0)
    pause = getattr(error, "retry_after", None) or 0
    if isinstance(error, TimeoutError | exceptions.ModelTimeoutError | exceptions.ModelRequestTimeout):
        message = (
            f"{who} gave no answer within {settings.model_timeout:g} s. "
            "Raise EXAMLOOM_MODEL_TIMEOUT, or lower EXAMLOOM_MODEL_CONCURRENCY."
        )
        return ModelFailure("model_timeout", message, wait=0)
    if status in (401, 403):
        return ModelFailure("model_key", f"{who} did not accept the key. Check {endpoint.key_variable}.")
    if isinstance(error, exceptions.ModelQuotaExceededError):
        return ModelFailure("model_quota", f"{who} says that your quota is used up. Check your account.")
    if status == 429:
        message = f"{who} limits the rate of requests. Lower EXAMLOOM_MODEL_CONCURRENCY, or try again later."
        return ModelFailure("model_rate_limit", message, wait=pause)
    if status >= 500 or isinstance(error, exceptions.ModelConnectionError):
        cause = f"failed with status {status}" if status else "cannot be reached"
        return ModelFailure("model_unreachable", f"{who} {cause}. Check that it is running.", wait=pause)
    if isinstance(error, exceptions.ModelContextWindowExceededError):
        return ModelFailure("model_rejected", f"{who} has too small a context. It needs 8,000 tokens.")
    cause = f"rejected the request with status {status}" if status else "gave a reply of another format"
    remedy = "Check its name and its base URL; if it takes no JSON schema, set EXAMLOOM_MODEL_OUTPUT=text."
    return ModelFailure("model_rejected", f"{who} {cause}. {remedy}")
