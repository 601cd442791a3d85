"""Checking the user's config against what the explorer has, and turning a theme into Textual's."""

from difflib import get_close_matches

from textual.keys import Keys
from textual.theme import Theme as TextualTheme

from ovtui.config import Config
from ovtui.errors import CannotAnswer
from ovtui.render.theme import Theme, load_theme, theme_files
from ovtui.tui.actions import actions_of
from ovtui.tui.everywhere import Asking, Moving
from ovtui.tui.live import Live
from ovtui.tui.panes import TABS, UNDER_TABS, pane_class
from ovtui.tui.taking import Taking
from ovtui.tui.widgets.views import LinesView

SHARED_OWNERS = (Asking, LinesView, Taking, Live, Moving)


def configured_theme(config: Config) -> Theme:
    try:
        return load_theme(config.theme)
    except CannotAnswer as error:
        if config.file and config.theme not in theme_files():
            raise config.file.mistake("theme", str(error)) from None
        raise


def check_keys(config: Config) -> None:
    if not config.file:
        return
    panes = {name.partition(".")[0] for name in config.keys} & {*TABS, *UNDER_TABS}
    known = [action.id for owner in (*SHARED_OWNERS, *map(pane_class, panes)) for action in actions_of(owner)]
    for name, keys in config.keys.items():
        if name not in known:
            hint = "".join(f"; did you mean {close}?" for close in get_close_matches(name, known, 1))
            raise config.file.mistake(name, f"there is no action '{name}'{hint}")
        for key in keys:
            *modifiers, base = key.split("+") if len(key) > 1 else [key]
            if {*modifiers} - {"ctrl", "alt", "shift"} or (len(base) != 1 and base not in {k.value for k in Keys}):
                raise config.file.mistake(name, f"'{key}' is not a key; examples are x, X, ctrl+x, space and f2")


def textual_theme(theme: Theme) -> TextualTheme:
    colors = theme.colors
    return TextualTheme(
        name=f"ovtui-{theme.name}",
        dark=theme.dark,
        primary=colors["accent"],
        accent=colors["accent"],
        foreground=colors["foreground"],
        background=colors["background"],
        surface=colors["surface"],
        panel=colors["surface"],
        variables={"frame": colors["border"]},
    )
