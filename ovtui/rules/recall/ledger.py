"""The recall ledger, by which a session is not served the same thing twice in a row. Its clock counts messages."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct

from ovtui.errors import Unreadable
from ovtui.formats.values import Json, as_object, as_text, load_json

FILE_NAME = ".recall_log.json"

_KEPT_WINDOWS = 4
_MOST_ENTRIES = 500


class Serving(Struct, frozen=True):
    """`wait` is how many more messages must pass before the URI is served again."""

    uri: str
    turn: int
    detail: str | None
    wait: int


class Ledger(Struct, frozen=True):
    """`entries` are as stored. `is_new` where the server would find no file that it can read."""

    clock: int
    entries: Json = {}
    is_new: bool = False

    @classmethod
    def read(cls, clock: int, data: bytes | None) -> "Ledger":
        if data is not None:
            with suppress(Unreadable):
                return cls(clock, as_object(as_object(load_json(data or b"{}")).get("entries")))
        return cls(clock, is_new=True)

    def servings(self, dedup_turns: int) -> list[Serving]:
        """The usable entries. A bare URI told the model nothing, so it never has to wait."""
        found = []
        for uri, entry in self.entries.items():
            with suppress(AttributeError, TypeError, ValueError, OverflowError):
                turn, detail = int(entry.get("turn", 0)), as_text(entry.get("detail"))
                is_cooling = detail != "uri" and 0 <= self.clock - turn < dedup_turns
                found.append(Serving(uri, turn, detail, turn + dedup_turns - self.clock if is_cooling else 0))
        return found

    def cooling(self, dedup_turns: int) -> dict[str, Serving]:
        return {serving.uri: serving for serving in self.servings(dedup_turns) if serving.wait}

    def later(self, messages: int) -> "Ledger":
        return Ledger(self.clock + messages, self.entries, self.is_new)

    def after(self, served: Iterable[tuple[str, str]], dedup_turns: int) -> "Ledger":
        """With these URIs and their tiers recorded, and old entries forgotten."""
        fresh = {uri: {"turn": self.clock, "detail": detail} for uri, detail in served}
        if not fresh:
            return self
        merged = Ledger(self.clock, self.entries | fresh)
        kept = [s for s in merged.servings(dedup_turns) if 0 <= self.clock - s.turn <= _KEPT_WINDOWS * dedup_turns]
        if len(kept) > _MOST_ENTRIES:
            kept = sorted(kept, key=lambda serving: -serving.turn)[:_MOST_ENTRIES]
        return Ledger(self.clock, {serving.uri: merged.entries[serving.uri] for serving in kept})

    def before_last_recall(self) -> "Ledger":
        """Without what was recorded at this very message: a request that is repeated changes its own answer."""
        latest = {serving.uri for serving in self.servings(0) if serving.turn == self.clock}
        return Ledger(self.clock, {uri: e for uri, e in self.entries.items() if uri not in latest}, self.is_new)
