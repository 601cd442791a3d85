"""A recall's sweep, turns, comparison, ledgers and digest."""

from collections.abc import Sequence
from textwrap import shorten

from ovtui.questions.recall.variations import (
    BotFile,
    CheckedBullet,
    Difference,
    DigestCheck,
    SessionLedger,
    Sweep,
    Turn,
)
from ovtui.render.code import text_lines
from ovtui.render.lines import BLANK, Line, chain, heading, line, muted, text
from ovtui.render.recall.answer import asker_spans, fate_span, settings_of
from ovtui.render.words import count, short
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.tiers import TIERS
from ovtui.selection import Selection

_STATUSES = {
    "ok": "The model gets the digest in place of the entries. All of them cool down, cited or not.",
    "failed": "No bullet is kept, so the model gets the entries as they are.",
    "no_relevant": "The block is blanked, and nothing cools down.",
    "off": "It takes a reply, and at least one entry to rewrite.",
}
_SOURCE_SHOWN = 600


def sweep_lines(sweep: Sweep) -> list[Line]:
    note = "" if sweep.is_exact else "to within 2%"
    lines = [heading("The least max_tokens for each tier", note), muted(_cells(*TIERS, "steady"))]
    for growth in sweep.entries:
        budgets = [f"{growth.first[tier]:,}" if tier in growth.first else "-" for tier in TIERS]
        gutter = (_cells(*budgets, f"{growth.steady_from:,}"), "number")
        lines.append(line((short(growth.uri), "uri"), gutter=gutter, target=Selection(growth.account, growth.uri)))
    return [*lines, muted("Below its steady budget an entry can lose a tier again, when an earlier one grows.")]


def _cells(*cells: str) -> str:
    return " ".join(cell.rjust(max(6, len(title))) for cell, title in zip(cells, (*TIERS, "steady"))) + "  "


def turn_lines(turns: Sequence[Turn]) -> list[Line]:
    lines = []
    for turn in turns:
        lines.append(
            heading(f"At message {turn.clock:,}", f"{len(turn.served):,} served, {turn.cooling:,} cooling down")
        )
        lines += [
            line(
                (short(fate.uri), "uri"),
                gutter=(f"  {fate.detail:<9}", "muted"),
                target=Selection(fate.account, fate.uri),
            )
            for fate in turn.served
        ]
    return lines


def comparison_lines(pinned: Ask, current: Ask, differences: Sequence[Difference]) -> list[Line]:
    changes = [difference for difference in differences if difference.is_change]
    sides = [
        ("pinned", pinned, sum(difference.before.tokens or 0 for difference in differences)),
        ("now", current, sum(difference.after.tokens or 0 for difference in differences)),
    ]
    lines = [
        line(
            *asker_spans(ask),
            " · ".join(["", *_story_of(ask), count(tokens, "token")]),
            gutter=(f"{name:<7}", "heading"),
        )
        for name, ask, tokens in sides
    ]
    for change in changes:
        before, after = change.before, change.after
        sign = ("+ ", "added") if before.fate != "served" else ("- ", "removed") if after.fate != "served" else "~ "
        gutter = text(sign, fate_span(before), " → ", fate_span(after), " ")
        lines.append(line((short(after.uri), "uri"), gutter=gutter, target=Selection(after.account, after.uri)))
    return [*lines, muted(f"{count(len(differences) - len(changes), 'entry is', 'entries are')} the same in both.")]


def _story_of(ask: Ask) -> list[str]:
    query = f"like {short(ask.like)}" if ask.like else f"“{shorten(ask.request.query, 40, placeholder='…')}”"
    return [query + ", embedded" * bool(ask.vectors), *settings_of(ask)]


def ledger_lines(ledgers: Sequence[SessionLedger]) -> list[Line]:
    lines = []
    for ledger in ledgers:
        cooling = sum(bool(serving.wait) for serving in ledger.servings)
        note = f"  at message {ledger.clock:,}: {cooling:,} cooling down, with dedup_turns {ledger.dedup_turns}"
        name = short(ledger.session_uri) + " (simulated)" * ledger.is_simulated
        lines.append(line((name, "heading"), (note, "muted"), target=Selection(ledger.account, ledger.session_uri)))
        for serving in ledger.servings:
            state = (f"  cools {serving.wait:>2} more", "info") if serving.wait else (f"  {'free':<13}", "muted")
            gutter = text(state, (f" at {serving.turn:<4,} {serving.detail or '':<9}", "muted"))
            lines.append(
                line((short(serving.uri), "uri"), gutter=gutter, target=Selection(ledger.account, serving.uri))
            )
    return lines or [muted("No session of this user has a ledger. Only a request with dedup_turns writes one.")]


def digest_lines(ask: Ask, check: DigestCheck) -> list[Line]:
    lines = [line((f"Digest: {check.status}", "heading"), f"  {_STATUSES[check.status]}")]
    return lines + [shown for bullet in check.bullets for shown in _bullet_lines(ask.caller.account, bullet)]


def _bullet_lines(account: str, bullet: CheckedBullet) -> list[Line]:
    if bullet.flaw:
        return [BLANK, line((f"✗ dropped: {bullet.flaw}", "removed")), line((bullet.text, "muted"), gutter="  ")]
    shared = "" if bullet.support is None else f": {bullet.support:.0%} of its words are in its source"
    verdict = (f"▲ kept, but doubtful{shared}", "warning") if bullet.is_doubtful else (f"✓ kept{shared}", "ok")
    sources = "  ".join(" ".join(source.text.split())[:_SOURCE_SHOWN] or "(only a URI)" for source in bullet.sources)
    target = Selection(account, bullet.sources[0].uri)
    return [BLANK, line(verdict), Line(text(bullet.text), target, text("  "), beside=text((sources, "quote")))]


def bot_file_lines(files: Sequence[BotFile]) -> Sequence[Line]:
    return chain(*(part for file in files for part in ([heading(file.path)], text_lines(file.text))))
