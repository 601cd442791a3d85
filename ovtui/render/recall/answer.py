"""A recall: what was asked, the budget, the candidates, a verdict, and the text that the model gets."""

from collections import Counter
from collections.abc import Hashable, Sequence

from msgspec import to_builtins
from rich.cells import cell_len
from rich.text import Text

from ovtui.formats import uris
from ovtui.formats.records import Message
from ovtui.questions.recall.answer import Recall, Verdict
from ovtui.render.bars import legend, score_bar, stacked_bar
from ovtui.render.code import text_lines
from ovtui.render.lines import BLANK, Lazy, Line, Span, chain, heading, line, muted, text
from ovtui.render.recall.options import OF_BOT, OPTIONS, field_texts
from ovtui.render.words import count, short, tail
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.plugins import PLUGINS
from ovtui.rules.recall.trial import Fate
from ovtui.rules.tokens import estimate
from ovtui.selection import Selection

CONSUMERS = {"api": "API call", **PLUGINS, "bot": "VikingBot", "find": "find"}

_ROLES = {"served": "ok", "over_budget": "warning", "cooling_down": "info", "excluded": "info", "not_indexed": "error"}
_MENDABLE = ("below_threshold", "outranked", "over_budget")
_BAR_WIDTH = 5
_PRINTED_BAR_WIDTH = 40
_PRINTED_MISSES = 10
_ROOMY = 130  # columns


def recall_lines(ask: Ask, answer: Recall, *, is_brief: bool = False) -> Sequence[Line]:
    """A verdict, like another view that is asked for, takes the place of the rest."""
    top = [*header_lines(ask, answer), *budget_lines(answer, _PRINTED_BAR_WIDTH)]
    if answer.why or is_brief:
        return [*top, BLANK, *verdict_lines(answer.why)] if answer.why else top
    served = sum(fate.fate == "served" for fate in answer.candidates)
    shown = answer.candidates[: served + _PRINTED_MISSES]
    rest = len(answer.candidates) - len(shown)
    return chain(
        [*top, BLANK, TABLE_HEADER if shown else muted(nothing_found(answer))],
        candidate_lines(shown, answer),
        [muted(f"and {count(rest, 'more candidate')}, which --format json lists")] if rest else [],
        warning_lines(answer),
        chain([BLANK, heading(block_title(answer))], block_lines(answer)) if answer.block else [],
    )


def header_lines(ask: Ask, answer: Recall) -> list[Line]:
    ranked_by = answer.ranked_by.replace(ask.like, short(ask.like)) if ask.like else answer.ranked_by
    ranking = (answer.ranking, "inferred" if answer.ranking == "lexical" else "derived")
    return [line(ranking, f" · ranked by {ranked_by}"), line(*asker_spans(ask), (f" · {answer.rules}", "muted"))]


def control_lines(ask: Ask, answer: Recall, width: int) -> list[Line]:
    """The header, the settings and the budget, in as few rows as they fit."""
    rules = str(answer.rules) if width > _ROOMY else f"{answer.rules.release} rules" + ", guessed" * (not ask.release)
    asker = text(*asker_spans(ask), (f" · {rules}", "muted"))
    settings = (" · ".join(settings_of(ask, but="max_tokens")), "changed")
    lines = [header_lines(ask, answer)[0]]
    if asker.cell_len + len(settings[0]) + 3 > width:
        lines += [line(asker), line(settings)]
    else:
        lines.append(line(asker, " · " * bool(settings[0]), settings))
    budget = budget_lines(answer, max(_PRINTED_BAR_WIDTH, width * 2 // 5))
    together = text("  ").join(one.text for one in budget)
    if together.cell_len > width:
        return [*lines, *budget_lines(answer, width)]
    return [*lines, line(together)] if budget else lines


def prompt_lines(prompts: Sequence[Message]) -> list[Line]:
    asked = {" ".join(prompt.text[:2000].split()): prompt for prompt in reversed(prompts)}
    return [
        line(words, right=(short(p.session_uri), "muted"), target=Selection(p.account, p.session_uri, p.id))
        for words, p in reversed(asked.items())
    ]


def asker_spans(ask: Ask) -> list[Span]:
    role = "" if ask.caller.role == "user" else f" as {ask.caller.role}"
    return [(f"{ask.caller}{role}", "strong"), f" · {CONSUMERS[ask.consumer]}"]


def settings_of(ask: Ask, but: str = "") -> list[str]:
    """Those that differ from the defaults."""
    settings = [f"simulated at message {ask.ledger.clock:,}"] if ask.ledger else []
    settings += [f"{count(ask.messages_later, 'message')} later"] if ask.messages_later else []
    given = ask.request.body | (to_builtins(ask.bot) if ask.consumer == "bot" else {})
    for name, option in (OPTIONS | OF_BOT).items():
        if name in given and name != but:
            values = map(short, field_texts(name, given[name])) if option.metavar else ()
            settings.append(" ".join([option.flag, *values]))
    return settings + [f"planned “{planned.query}”" for planned in ask.planned]


def budget_lines(answer: Recall, width: int) -> list[Line]:
    """The bar and its key. Only context has a budget of tokens."""
    if (stats := answer.result.get("stats")) is None:
        return []
    spent: Counter[str] = Counter()
    for fate in answer.candidates:
        spent[fate.category or ""] += fate.tokens or 0
    amounts = list((+spent).items())
    total = f" {stats['used_tokens']:,} of {stats['max_tokens']:,} tokens"
    bar = stacked_bar([amount for _, amount in amounts], stats["max_tokens"], max(10, width - len(total)))
    return [line(bar, total), line(legend(amounts))]


def _columns(bar: Span, score: str, fate: Span, tokens: str, category: str) -> Text:
    return text(bar, f" {score:>5} ", fate, f" {tokens:>6} ", (f"{category:<11.11} ", "muted"))


TABLE_HEADER = muted(_columns(" " * _BAR_WIDTH, "score", f"{'fate and tier':<15}", "tokens", "category").plain + "uri")


def candidate_lines(
    fates: Sequence[Fate], answer: Recall, subject: Selection | None = None, name_width: int | None = None
) -> Lazy:
    def make(index: int) -> Line:
        fate, score = fates[index], fates[index].score
        target = Selection(fate.account, fate.uri)
        bar = score_bar(score or 0, _BAR_WIDTH, "series1" if fate.fate == "served" else "muted")
        tokens = "" if fate.tokens is None else f"{fate.tokens:,}"
        gutter = _columns(bar, "" if score is None else f"{score:.3f}", fate_span(fate), tokens, fate.category or "")
        marks = "◆ " * (target == subject) + "▲ " * (fate.uri in answer.warnings)
        name = short(fate.uri)
        if name_width and cell_len(name) > (room := name_width - len(marks)):
            name = name.replace(f"{fate.category}/", "", 1)  # the column before says it
            name = tail(name, room)
        return line((marks, "warning"), (name, "uri" if fate.fate == "served" else ""), gutter=gutter, target=target)

    def find(identity: Hashable) -> int | None:
        return next((n for n, fate in enumerate(fates) if Selection(fate.account, fate.uri) == identity), None)

    return Lazy(len(fates), make, find)


def fate_span(fate: Fate) -> Span:
    return f"{fate.fate} {fate.detail or ''}".strip().ljust(15), _ROLES.get(fate.fate, "muted")


def verdict_lines(verdict: Verdict) -> list[Line]:
    reason = (verdict.reason, _ROLES.get(verdict.reason, "strong"))
    lines = [line(reason, "  ", (short(verdict.uri), "uri"), target=Selection(verdict.account, verdict.uri))]
    lines.append(line(verdict.explanation))
    if verdict.changes:
        advice = ", and ".join(change.description for change in verdict.changes)
        lines.append(line((advice, "strong"), gutter=("→ ", "ok")))
    elif verdict.reason in _MENDABLE:
        lines.append(
            line(
                "No change of settings was found that gets it in. It takes a question that is more like it.",
                gutter="→ ",
            )
        )
    if verdict.warning:
        lines.append(line((verdict.warning, "warning"), gutter=("▲ ", "warning")))
    if verdict.rank:
        lines.append(muted(f"By similarity it is number {verdict.rank:,} of {count(verdict.rivals or 0, 'record')}."))
    return lines


def warning_lines(answer: Recall) -> list[Line]:
    return [
        line((f"{short(uri)}: {warning}", "warning"), gutter=("▲ ", "warning"), target=Selection(answer.account, uri))
        for uri, warning in answer.warnings.items()
    ]


def note_lines(answer: Recall) -> list[Line]:
    return [line((note, "muted"), gutter=("· ", "muted")) for note in answer.notes]


def block_title(answer: Recall) -> str:
    if not (block := answer.block):
        return "What the model gets"
    return f"What the model gets · {count(len(block), 'character')}, {count(estimate(block), 'token')}"


def block_lines(answer: Recall) -> Sequence[Line]:
    """Exactly the text, with the tags around each entry set back."""
    lines = text_lines(answer.block) if answer.block else []

    def make(index: int) -> Line:
        content = lines[index].text.plain
        if not content.startswith(("<memory", "</memory", "  <uri>", "<openviking-", "</openviking-")):
            return lines[index]
        named = uris.IN_TEXT.search(content)
        return line((content, "muted"), target=Selection(answer.account, named[0]) if named else None)

    return Lazy(len(lines), make)


def nothing_found(answer: Recall) -> str:
    if answer.ranking == "lexical":
        return "No record in scope shares a word with this. Try other words, or a vector."
    return "No record is in scope. Try another caller, or fewer filters."
