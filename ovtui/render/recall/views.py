"""The views of one recall, of which the explorer shows one beside the candidates."""

from collections.abc import Sequence

from msgspec import Struct

from ovtui.catalog.world import World
from ovtui.questions.recall import variations
from ovtui.questions.recall.answer import recall
from ovtui.render.lines import BLANK, Line, chain, muted
from ovtui.render.recall import answer as render
from ovtui.render.recall import variations as render_variation
from ovtui.rules.recall.asking import Ask
from ovtui.selection import Selection

VIEWS = ("why", "text", "sweep", "compare", "ledger", "digest")


class State(Struct, frozen=True):
    """`subject` is the file whose verdict is followed from one question to the next."""

    ask: Ask
    subject: Selection | None = None
    view: str = VIEWS[0]
    pinned: Ask | None = None
    turns: tuple[Ask, ...] = ()  # the asks of the simulated turns before this one


def side_lines(world: World, state: State) -> tuple[Sequence[Line], str]:
    """The lines and the title of what stands beside the candidates."""
    ask = state.ask
    if state.view == "ledger":
        return render_variation.ledger_lines(variations.ledgers(world, ask)), "Ledger"
    if ask.is_blank:
        return [muted("What the model would get appears here.")], "What the model gets"
    match state.view:
        case "sweep":
            return render_variation.sweep_lines(variations.sweep(world, ask)), "Sweep"
        case "digest":
            return render_variation.digest_lines(ask, variations.check_digest(world, ask)), "Digest"
        case "compare" if state.pinned:
            differences = variations.compare(world, state.pinned, ask)
            return render_variation.comparison_lines(state.pinned, ask, differences), "Compare"
        case "compare":
            return [muted("Space pins this result. Then change a setting or the question.")], "Compare"
    answer = recall(world, ask)
    remarks = [*render.warning_lines(answer), *render.note_lines(answer)]
    local = render_variation.bot_file_lines(variations.bot_files(world)) if ask.consumer == "bot" else []
    block = render.block_lines(answer) or [muted("Find gives only its hits." if answer.block is None else "Nothing.")]
    return chain(remarks, [BLANK] * bool(remarks), block, [BLANK] * bool(local), local), render.block_title(answer)
