from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ovtui.catalog.world import World
from ovtui.errors import CannotAnswer
from ovtui.questions.recall.answer import why
from ovtui.questions.recall.asking import BUDGET_STEP, as_consumer, embedded, embedding_endpoint, reworded, with_budget
from ovtui.questions.recall.variations import next_turn, with_cooling
from ovtui.render.lines import Line, line
from ovtui.render.recall.answer import CONSUMERS
from ovtui.render.recall.settings import setting_lines, settings_for, typed_setting, with_setting
from ovtui.render.recall.views import VIEWS, State
from ovtui.rules.recall.asking import Ask
from ovtui.rules.recall.remedies import applied
from ovtui.scope import Scope
from ovtui.selection import Selection
from ovtui.tui.actions import action
from ovtui.tui.panes.recall_screen import RecallScreen
from ovtui.tui.widgets.dialogs import Picker, Prompt
from ovtui.tui.widgets.names import name_picker

if TYPE_CHECKING:
    from ovtui.sources.embedding import Endpoint


def _is_asking(pane: RecallPane) -> bool:
    return pane.state is not None and not pane.state.ask.is_blank


class RecallPane(RecallScreen):
    """What would be recalled, and why not this one? Every candidate has a fate, and a change that would serve it.

    Opened on a file, it asks with that file's stored vector, and marks the file ◆ through later questions. A typed
    question is ranked by shared words, which is our order and not the server's, until you have it embedded. ▲ marks
    text that comes from the index and is not what its file now says. Nothing is written to the ledger.
    """

    group = "recall"

    @action("e", "question")
    def edit(self) -> None:
        """Type a question."""
        self.screen.set_focus(self.field)

    @action("W", "why not…", _is_asking)
    def why_not(self) -> None:
        """Get the verdict on any file, by its name."""
        if (state := self.state) is None:
            return

        def follow(file: Selection) -> None:
            self.show(replace(state, subject=file), file)

        world, scope = self.explorer.world, Scope(state.ask.caller.account)
        self.app.push_screen(name_picker("Why not", world, scope, follow, lambda found: not found.is_conversation))

    @action("a", "apply", lambda self: self.has_remedy)
    def apply(self) -> None:
        """Make the changes that would get this file served."""
        if (subject := self.selection) is None:
            return

        def remedied(world: World, state: State) -> State:
            if not (changes := why(world, state.ask, subject).changes):
                raise CannotAnswer("There is no change to apply")
            return replace(state, ask=applied(changes, state.ask))

        self._derive(remedied)

    @action("-", "budget", _is_asking)
    def less(self) -> None:
        """Lower the budget by 100."""
        self._budget(lambda budget: (budget - 1) // BUDGET_STEP * BUDGET_STEP)

    @action("+ =", "budget", _is_asking)
    def more(self) -> None:
        """Raise the budget by 100."""
        self._budget(lambda budget: (budget // BUDGET_STEP + 1) * BUDGET_STEP)

    @action("}")
    def double(self) -> None:
        """Double the budget."""
        self._budget(lambda budget: budget * 2)

    @action("{")
    def halve(self) -> None:
        """Halve the budget."""
        self._budget(lambda budget: budget // 2)

    @action("v", "view", _is_asking)
    def next_view(self) -> None:
        """Show the model's text, the sweep of budgets, the comparison, the ledger or the digest."""
        if self.state:
            is_text_shown = self.state.view == "why" and not self.screen.has_class("-narrow")
            self.change(view=VIEWS[(VIEWS.index(self.state.view) + 1 + is_text_shown) % len(VIEWS)])
            self.call_after_refresh(self.focus_main)

    @action("S", "settings")
    def settings(self) -> None:
        """Change any field of the request, the caller or the server's release."""
        if self.state:
            self.app.push_screen(Picker("Settings", setting_lines(self.state.ask), self._edit_setting))

    @action("P", "preset")
    def preset(self) -> None:
        """Ask as a plugin does, as VikingBot does, as a plain API call or with find."""
        options = [line(title, item=name) for name, title in CONSUMERS.items()]
        self.app.push_screen(Picker("Who asks", options, lambda c: self._amend(lambda ask: as_consumer(ask, c.item))))

    @action("L")
    def like(self) -> None:
        """Ask with this file's stored vector: more like this."""
        if (subject := self.selection) and not subject.is_conversation:
            self._amend(lambda ask: replace(reworded(ask, ""), like=subject.uri))

    @action("V", "embed", lambda self: self.field.value)
    def embed(self) -> None:
        """Have the question embedded by the endpoint in your own ov.conf, after you have seen its host."""
        world = self.explorer.world
        self.explorer.work("embed", lambda: [embedding_endpoint(world)], self._offer_to_embed)

    @action("space", "pin", _is_asking)
    def pin(self) -> None:
        """Pin this result to compare others with, or unpin it."""
        if (state := self.state) and not state.ask.is_blank:
            self.change(pinned=None, view="why") if state.pinned else self.change(pinned=state.ask, view="compare")

    @action("]", "next turn", _is_asking)
    def later(self) -> None:
        """Record this answer in a copy of the ledger, and ask again two messages later."""
        self._derive(lambda world, s: replace(s, ask=next_turn(world, s.ask), turns=(*s.turns, with_cooling(s.ask))))

    @action("[")
    def earlier(self) -> None:
        """Go back a simulated turn."""
        if self.state and self.state.turns:
            *turns, last = self.state.turns
            ask = replace(self.state.ask, ledger=last.ledger, messages_later=last.messages_later)
            self.change(ask=ask, turns=tuple(turns))

    @action("d")
    def digest(self) -> None:
        """Paste a rewrite model's reply, and see which of its bullets the server would keep."""
        self.change(view="digest")
        self.screen.set_focus(self.reply)

    def _budget(self, changed: Callable[[int], int]) -> None:
        self._amend(lambda ask: with_budget(ask, changed))

    def _amend(self, changed: Callable[[Ask], Ask]) -> None:
        try:
            if self.state:
                self.change(ask=changed(self.state.ask))
        except CannotAnswer as error:
            self.explorer.tell(str(error), is_error=True)

    def _derive(self, derived: Callable[[World, State], State]) -> None:
        """Off the UI thread. The outcome is dropped if the question has changed meanwhile."""
        world, state = self.explorer.world, self.state

        def show(new: State) -> None:
            if self.state is state:
                self.show(new)

        if state and not state.ask.is_blank:
            self.explorer.work(self, lambda: [derived(world, state)], show)

    def _edit_setting(self, chosen: Line) -> None:
        if self.state is None:
            return
        ask, name, now = self.state.ask, chosen.item, self.explorer.world.now
        option = settings_for(ask)[name]

        def answered(typed: str) -> None:
            self._amend(lambda ask: with_setting(ask, name, typed, now))

        title = f"{option.flag} {option.metavar or 'true|false'} (empty for the default)"
        self.app.push_screen(Prompt(title, answered, typed_setting(ask, name), option.help))

    def _offer_to_embed(self, endpoint: Endpoint) -> None:
        if not (self.state and self.state.ask.request.query.strip()):
            self.explorer.tell("Type a question first: e")
            return

        def send(_: Line) -> None:
            self._derive(lambda world, state: replace(state, ask=embedded(state.ask, endpoint)))

        offer = line(f"Send the question to {endpoint.host}, for the model {endpoint.model}")
        self.app.push_screen(Picker("Embed", [offer], send))


PANE = RecallPane
