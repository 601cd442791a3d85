"""Changes to what is asked, from which a remedy is made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ovtui.rules.recall.asking import Ask, BotSettings, Caller
from ovtui.rules.recall.request import Request


class Change(Struct, frozen=True):
    """`setting` is a field of the request, the caller, the bot's settings or the ask itself."""

    setting: str
    value: Any
    description: str

    def applied_to(self, ask: Ask) -> Ask:
        change = {self.setting: self.value}
        if self.setting in Request.__struct_fields__:
            return replace(ask, request=ask.request.amended(change))
        if self.setting in Caller.__struct_fields__:
            return replace(ask, caller=replace(ask.caller, **change))
        if self.setting in BotSettings.__struct_fields__:
            return replace(ask, bot=replace(ask.bot, **change))
        return replace(ask, **change)


@dataclass(frozen=True)
class Dial:
    """A number that lets more in as it is turned up. `stops` are the values to try, in rising order."""

    stops: range
    change: Callable[[int], Change]


def setting(name: str, value: Any) -> Change:
    return Change(name, value, f"needs no {name}" if value is None else f"needs {name} {value}")


def quota_change(quotas: dict[str, int], category: str, quota: int) -> Change:
    return Change("quotas", quotas | {category: quota}, f"needs a quota of {quota} for {category}")
