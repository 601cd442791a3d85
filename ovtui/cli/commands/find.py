from typing import Any

from ovtui.cli.call import Call, question
from ovtui.cli.recalling import answered, ask_of, asking_options
from ovtui.render.recall.options import IN_LISTS, SHARED


@question("find", ["csv"], whole_account=True)
@asking_options(IN_LISTS | SHARED)
def command(call: Call, **given: Any) -> None:
    """Search the index as the server's find does. With no query, list what a filter matches; with --planned, do as
    its list search does.

    \b
    Example: ovtui find --like mira/editor.md --level 2 --limit 5
    """
    from ovtui.questions.recall.answer import candidate_table
    from ovtui.render.recall.answer import recall_lines

    ask, subject = ask_of(call, "find", given)
    answer = answered(call, ask, subject)
    call.answer(answer, lambda: recall_lines(ask, answer), lambda: candidate_table(answer))
