"""Whose data a question is about."""

from __future__ import annotations

from msgspec import Struct

from ovtui.errors import CannotAnswer


class Scope(Struct, frozen=True):
    """An account, a user in it and a peer of that user. `None` means any."""

    account: str | None = None
    user: str | None = None
    peer: str | None = None

    @classmethod
    def parse(cls, text: str) -> Scope:
        names = [name.strip() for name in text.strip().strip("/").split("/")]
        if len(names) > 3 or not all(names):
            raise CannotAnswer(f"'{text}' is not ACCOUNT/USER or ACCOUNT/USER/PEER")
        return cls(*names)

    def covers(self, account: str | None, user: str | None = None) -> bool:
        """What belongs to no user, such as an account's resources, is in scope for all of them."""
        return (account is None or self.account in (None, account)) and (user is None or self.user in (None, user))

    def __str__(self) -> str:
        return "/".join(name for name in (self.account, self.user, self.peer) if name)
