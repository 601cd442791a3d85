import sys
import time

import click

from ovtui.cli.call import Call, question


@question("watch")
@click.option(
    "--kind",
    "kinds",
    metavar="KIND",
    multiple=True,
    help="Only this kind of event, such as commit_failed, or this subject, such as memory. May be repeated.",
)
def command(call: Call, kinds: tuple[str, ...]) -> None:
    """Tell what happens in a workspace as it happens, until interrupted.

    The first event is `ready`: whatever is written after it will be told. JSON is one object a line.

    \b
    Example: ovtui watch --kind memory --kind commit_failed
    """
    since = time.time()

    from ovtui.cli.printing import print_lines
    from ovtui.questions.watch.events import Wanted
    from ovtui.questions.watch.following import Following
    from ovtui.render.data import as_json
    from ovtui.render.events import event_data, stream_lines

    wanted = Wanted(call.scope, frozenset(kinds))
    following = Following(call.world, since)
    try:
        for update in following.updates():
            # Whether the watch itself is well is never filtered out.
            for event in (event for event in update.events if event.account is None or wanted.covers(event)):
                if call.format == "json":
                    print(as_json(event_data(event), indent=0))
                else:
                    print_lines(stream_lines(event))
                sys.stdout.flush()
    finally:
        following.stop()
