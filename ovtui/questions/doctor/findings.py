"""Running checks, and grouping what they find by its cause. Findings stay in Arrow: there can be one for every file."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import accumulate

import pyarrow as pa
import pyarrow.compute as pc
from msgspec import Struct

from ovtui.catalog.columns import schema_of, to_table
from ovtui.catalog.keys import tally
from ovtui.catalog.where import where
from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats import uris
from ovtui.formats.layout import DEFAULT_ACCOUNT
from ovtui.questions.doctor.checks import Check, Severity
from ovtui.questions.doctor.roster import gravity
from ovtui.rules.secret_shapes import ANY_SHAPE
from ovtui.scope import Scope
from ovtui.sources.secrets import HIDDEN

_USER = r"^viking://user/(?P<user>[^/]+)"


class Finding(Struct, frozen=True):
    """`message` is the check's title, the `cause` and the `detail` in one. `time` is `None` for a present state."""

    check: str
    severity: str
    account: str
    user: str | None
    uri: str
    message: str
    cause: str
    detail: str
    time: datetime | None


class Group(Struct, frozen=True):
    """One check's findings that have one cause, newest first."""

    check: Check
    cause: str
    findings: pa.Table

    @property
    def key(self) -> tuple[str, str]:
        return self.check.name, self.cause

    @property
    def origin(self) -> str:
        """The name of the check to run again."""
        return self.cause if self.check is _BROKEN else self.check.name


class Report(Struct, frozen=True):
    """The gravest group first. `waiting` counts the checks that have yet to run."""

    groups: list[Group]
    checks: int
    waiting: int = 0

    def count(self, severity: Severity) -> int:
        return sum(group.findings.num_rows for group in self.groups if group.check.severity == severity)

    @property
    def findings(self) -> pa.Table:
        return pa.concat_tables([to_table(Finding, []), *(group.findings for group in self.groups)])


def examine(world: World, scope: Scope, checks: Sequence[Check], since: datetime | None = None) -> Report:
    return report_of((group for check in checks for group in run_check(world, scope, check, since)), len(checks))


def report_of(groups: Iterable[Group], checks: int, waiting: int = 0) -> Report:
    ordered = sorted(groups, key=lambda group: (gravity(group.check), -group.findings.num_rows, group.cause))
    return Report(ordered, checks, waiting)


def run_check(world: World, scope: Scope, check: Check, since: datetime | None = None) -> list[Group]:
    """A check that cannot run costs only itself: it becomes a finding. Only memories have a past, and beside
    today's index, links and diffs they would look broken, so a check is always of the present."""
    world = world.present or world
    if world.source.is_locked:
        raise CannotAnswer("Nothing can be checked: the workspace is encrypted. Give its key with --key-file")
    if check.area == "index" and world.index.facts.error:
        return []  # the damage is reported once, as unreadable, and not again for every file
    try:
        findings = where(_completed(check, check.find(world, scope), scope), scope)
    except Exception as error:  # a fault of ours, too, must not hide the other checks' findings
        why = str(error) if isinstance(error, CannotAnswer | Unreadable) else f"{type(error).__name__}: {error}"
        findings = _completed(_BROKEN, pa.table({"uri": [uris.ROOT], "cause": [check.name], "message": [why]}), scope)
        return [Group(_BROKEN, check.name, findings)]
    if since:
        findings = findings.filter(pc.fill_null(pc.greater_equal(findings["time"], since), True))
    order = [("cause", "ascending"), ("time", "descending"), *((name, "ascending") for name in ("account", "uri"))]
    findings = findings.sort_by([*order, ("detail", "ascending")])
    sizes = tally(findings["cause"])
    return [
        Group(check, cause, findings.slice(end - size, size))
        for (cause, size), end in zip(sizes.items(), accumulate(sizes.values()))
    ]


def _completed(check: Check, rows: pa.Table, scope: Scope) -> pa.Table:
    """A check's rows with every column of a `Finding`, and with nothing in their text that looks like a secret."""
    for name in ("uri", "message"):
        if name not in rows.column_names:
            raise CannotAnswer(f"its query must give a column `{name}`")

    def column(name: str, default: str | None = None, kind: pa.DataType = _TEXT) -> pa.ChunkedArray:
        try:
            given = rows[name].cast(kind) if name in rows.column_names else pa.nulls(rows.num_rows, kind)
        except (pa.ArrowException, KeyError):
            raise CannotAnswer(f"its query must give one column `{name}`, of type {kind}") from None
        return given if default is None else pc.fill_null(given, default)

    def words(name: str) -> pa.ChunkedArray:
        return pc.replace_substring_regex(column(name, ""), ANY_SHAPE, HIDDEN)

    schema, uri, cause, detail = schema_of(Finding), column("uri", uris.ROOT), words("cause"), words("message")
    said = [pc.if_else(pc.equal(piece, ""), None, piece) for piece in (cause, detail)]
    columns = {
        "check": pa.repeat(check.name, rows.num_rows),
        "severity": pa.repeat(check.severity, rows.num_rows),
        "account": column("account", scope.account or DEFAULT_ACCOUNT),
        "user": pc.coalesce(column("user"), pc.struct_field(pc.extract_regex(uri, _USER), "user")),
        "uri": uri,
        "message": pc.binary_join_element_wise(check.title, *said, ": ", null_handling="skip"),
        "cause": cause,
        "detail": detail,
        "time": column("time", kind=schema.field("time").type),
    }
    return pa.table(columns, schema=schema)


_TEXT = pa.string()
_BROKEN = Check(
    "broken_check",
    "A check could not run",
    "warning",
    "custom",
    "Whatever this check looks for has not been looked for.",
    "Mend the check's file, or leave it out with `--skip`.",
    find=lambda world, scope: to_table(Finding, []),
)
