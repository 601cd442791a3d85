from collections.abc import Iterator
from typing import Any, BinaryIO

import click
import msgspec
from msgspec.structs import asdict, replace

from ovtui.cli.call import Call, question
from ovtui.cli.recalling import FILE, answered, ask_of, asking_options, options_of
from ovtui.errors import CannotAnswer, Unreadable
from ovtui.formats.values import Json, decode_text
from ovtui.render.recall.options import IN_CONTEXT, OF_BOT, REPEATABLE, SHARED
from ovtui.rules.recall.asking import Ask, BotSettings
from ovtui.rules.recall.plugins import PLUGINS, peer_of_directory


@question("recall", ["csv"], whole_account=True)
@asking_options(IN_CONTEXT | SHARED)
@click.option(
    "--consumer",
    "--preset",
    type=click.Choice(["api", *PLUGINS, "bot"]),
    default="api",
    help="Who asks: a plain API call, a plugin with what it sends and injects, or VikingBot.",
)
@click.option("--directory", metavar="PATH", help="The plugin's working directory, which names its actor peer.")
@click.option("--sweep", is_flag=True, help="Show the budget at which each entry appears and deepens.")
@click.option("--turns", type=click.IntRange(1, 200), metavar="N", help="Ask N times, on a copy of the ledger.")
@click.option("--messages-later", type=click.IntRange(0), default=0, metavar="N", help="Ask after N more messages.")
@click.option("--replay", is_flag=True, help="Ignore what the session's latest recall wrote to its ledger.")
@click.option("--ledger", is_flag=True, help="Show what each session was served, and what is still cooling down.")
@click.option("--reply", type=FILE, help="A rewrite model's reply: check it, and make the digest of it.")
@options_of(OF_BOT)
def command(call: Call, **given: Any) -> None:
    """Show what the server would put before the model, and what became of every other candidate.

    \b
    Example: ovtui recall "Which editor does Mira use?" --as default/mira --why mira/editor.md
    """
    from ovtui.questions.recall import variations
    from ovtui.questions.recall.answer import candidate_table
    from ovtui.render.lines import BLANK, Line
    from ovtui.render.recall import variations as render
    from ovtui.render.recall.answer import recall_lines

    ask, subject = ask_of(call, given["consumer"], given)
    ask, world = _completed(call, ask, given), call.world
    ask = variations.replayed(world, ask) if given["replay"] else ask
    if given["ledger"] and ask.is_blank:
        found = variations.ledgers(world, ask)
        return call.answer({"account": ask.caller.account, "ledgers": found}, lambda: render.ledger_lines(found))

    answer = answered(call, ask, subject)
    extras: dict[str, tuple[Any, Any]] = {}
    if given["sweep"]:
        extras["sweep"] = variations.sweep(world, ask), render.sweep_lines
    if given["turns"]:
        extras["turns"] = list(variations.turns(world, ask, given["turns"])), render.turn_lines
    if given["ledger"]:
        extras["ledgers"] = variations.ledgers(world, ask), render.ledger_lines
    if ask.reply is not None:
        extras["digest_check"] = variations.check_digest(world, ask), lambda check: render.digest_lines(ask, check)
    if ask.consumer == "bot" and (files := variations.bot_files(world)):
        extras["bot_files"] = files, render.bot_file_lines

    def lines() -> Iterator[Line]:
        yield from recall_lines(ask, answer, is_brief=bool(extras.keys() - {"bot_files"}))
        for extra, extra_lines in extras.values():
            yield from (BLANK, *extra_lines(extra))

    data = asdict(answer) | {name: extra for name, (extra, _) in extras.items()}
    if answer.why is None:
        del data["why"]
    return call.answer(data, lines, lambda: candidate_table(answer))


def _completed(call: Call, ask: Ask, given: Json) -> Ask:
    """With the options that `find` does not have."""
    typed = {
        name: value if value is True or name in REPEATABLE else value[-1] for name in OF_BOT if (value := given[name])
    }
    try:
        bot = msgspec.convert(typed, BotSettings, strict=False)
    except msgspec.ValidationError:
        raise CannotAnswer("--max-chars and --reminder-chars take a whole number of 1 or more") from None
    case = bot.case and call.resolve(bot.case).uri
    return replace(
        ask,
        caller=replace(ask.caller, peer=peer_of_directory(given["directory"] or "") or ask.caller.peer),
        messages_later=given["messages_later"],
        reply=_reply(given["reply"]) if given["reply"] else None,
        bot=replace(bot, case=case, recalled=tuple(call.resolve(name).uri for name in bot.recalled)),
    )


def _reply(file: BinaryIO) -> str:
    try:
        return decode_text(file.read())
    except Unreadable as error:
        raise CannotAnswer(f"--reply: {error}") from None
