"""The user's own embedding endpoint. This is the only place from which a question leaves the machine."""

import http.client
from contextlib import closing
from dataclasses import dataclass, field
from typing import Annotated
from urllib.parse import SplitResult, urlsplit

import msgspec
from msgspec import Meta, Struct

from ovtui.errors import CannotAnswer
from ovtui.formats.index_rows import Collection
from ovtui.formats.values import Json, as_integer, as_object, as_objects, as_text
from ovtui.sources.config import config_candidates, own_config, read_config

_DEFAULT_BASES = {"openai": "https://api.openai.com/v1", "ollama": "http://localhost:11434/v1"}
_TIMEOUT_SECONDS = 30
_LARGEST_REPLY = 2**23


class _Embedding(Struct):
    embedding: tuple[float, ...]


class _Reply(Struct):
    data: Annotated[list[_Embedding], Meta(min_length=1)]


@dataclass(frozen=True)
class Endpoint:
    """`body` is the request less its input. All but the host may hold a key, and is never shown."""

    host: str
    model: str
    dimension: int | None
    url: SplitResult = field(repr=False)
    headers: dict[str, str] = field(repr=False)
    body: Json = field(repr=False)

    def embed(self, text: str) -> tuple[float, ...]:
        try:
            vector = msgspec.json.decode(self._post(self.body | {"input": text}), type=_Reply).data[0].embedding
        except msgspec.DecodeError:
            raise CannotAnswer(f"{self.host} did not answer with an embedding") from None
        return vector[: self.dimension]  # as the server does with a model that cannot shorten its own

    def _post(self, body: Json) -> bytes:
        """Straight to the host: this client follows no redirect and uses no proxy."""
        connect = http.client.HTTPSConnection if self.url.scheme == "https" else http.client.HTTPConnection
        path = self.url.path.rstrip("/") + "/embeddings" + (f"?{self.url.query}" if self.url.query else "")
        try:
            with closing(connect(self.host, timeout=_TIMEOUT_SECONDS)) as connection:
                connection.request("POST", path, msgspec.json.encode(body), self.headers)
                response = connection.getresponse()
                if response.status != http.client.OK:  # its text can quote the key
                    raise CannotAnswer(f"{self.host} answered with HTTP status {response.status}")
                return response.read(_LARGEST_REPLY)
        except OSError as error:
            raise CannotAnswer(f"{self.host} cannot be reached: {error.strerror or error}") from None
        except (http.client.HTTPException, ValueError) as error:
            raise CannotAnswer(f"The request to {self.host} failed: {type(error).__name__}") from None


def own_endpoint(collection: Collection) -> Endpoint:
    """From the user's own `ov.conf`. One that came with some data could send the question to anyone."""
    if (path := own_config()) is None:
        raise CannotAnswer(f"No embedding endpoint is known: there is no {config_candidates()[0]}")
    dense = as_object(as_object(read_config(path).get("embedding")).get("dense"))
    dense = dense | {k: v for first in as_objects(dense.get("credentials"))[:1] for k, v in first.items() if v}
    provider = (as_text(dense.get("provider")) or as_text(dense.get("backend")) or "").lower()
    model, dimension = as_text(dense.get("model")), as_integer(dense.get("dimension"))
    if provider not in _DEFAULT_BASES or not model:
        raise CannotAnswer(f"{path}: embedding.dense must name a model, with the provider openai or ollama")
    if collection.model not in (None, model):
        raise CannotAnswer(f"{path} names the model {model}, but this index was made with {collection.model}")
    if dimension and collection.dimension not in (None, dimension):
        raise CannotAnswer(f"{path} names {dimension} dimensions, but this index has {collection.dimension}")
    key, base = as_text(dense.get("api_key")), as_text(dense.get("api_base"))
    if provider == "openai" and not (key or base):
        raise CannotAnswer(f"{path}: embedding.dense has neither an api_key nor an api_base")
    if (url := _http_url(base or _DEFAULT_BASES[provider])) is None:
        raise CannotAnswer(f"{path}: embedding.dense.api_base is not an http or https address")
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
    headers |= {name: str(value) for name, value in as_object(dense.get("extra_headers")).items()}
    body = {"model": model} | ({"dimensions": dimension} if dimension and provider == "ollama" else {})
    body |= as_object(dense.get("extra_body")) | _query_fields(as_text(dense.get("query_param")))
    return Endpoint(url.netloc.rpartition("@")[2], model, dimension, url, headers, body)


def _http_url(text: str) -> SplitResult | None:
    try:
        url = urlsplit(text)
    except ValueError:
        return None
    return url if url.scheme in ("http", "https") and url.hostname else None


def _query_fields(setting: str | None) -> Json:
    """Some models are told that a text is a query: by `input_type`, or by KEY=VALUE pairs."""
    if setting and "=" not in setting:
        return {"input_type": setting}
    pairs = (pair.partition("=") for pair in (setting or "").split(","))
    return {key.strip(): value.strip() for key, sign, value in pairs if sign}
