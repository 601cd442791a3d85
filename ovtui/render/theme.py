"""Themes: files that give each role a style. A user's theme takes what it leaves out from `dark` or `light`."""

from pathlib import Path

from msgspec import Struct
from rich.color import Color, ColorParseError
from rich.errors import StyleSyntaxError
from rich.style import Style

from ovtui.assets import asset
from ovtui.config import SettingsFile, config_home
from ovtui.errors import CannotAnswer


class Theme(Struct, frozen=True):
    """`colors` paint the explorer's frame, and `roles` its text."""

    name: str
    dark: bool
    colors: dict[str, str]
    roles: dict[str, Style]


def theme_files() -> dict[str, Path]:
    folders = (asset("themes"), config_home() / "themes")
    return {path.stem.lower(): path for folder in folders for path in sorted(folder.glob("*.toml"))}


def load_theme(name: str) -> Theme:
    files = theme_files()
    if name not in files:
        raise CannotAnswer(f"there is no theme '{name}'; there are {', '.join(files)}")
    file = SettingsFile(files[name])
    file.refuse_others("dark", "colors", "roles")
    dark = file.values.get("dark", True)
    if not isinstance(dark, bool):
        raise file.mistake("dark", "dark must be true or false")
    base = SettingsFile(asset("themes") / ("dark.toml" if dark else "light.toml"))
    colors = {key: _color(file, key, value) for key, value in _merged(base, file, "colors").items()}
    roles = {key: _style(file, key, value) for key, value in _merged(base, file, "roles").items()}
    return Theme(name, dark, colors, roles)


def printing_roles() -> dict[str, Style]:
    """Commands cannot know the terminal's background, so they use the terminal's own sixteen colours."""
    roles = SettingsFile(asset("themes") / "commands" / "terminal.toml").section("roles")
    return {name: Style.parse(style) for name, style in roles.items()}


def _merged(base: SettingsFile, file: SettingsFile, section: str) -> dict[str, str]:
    known, given = base.section(section), file.section(section)
    for key in given.keys() - known.keys():
        raise file.mistake(key, f"there is no '{key}' in [{section}]")
    return {key: str(value) for key, value in (known | given).items()}


def _color(file: SettingsFile, key: str, value: str) -> str:
    try:
        return Color.parse(value).get_truecolor().hex
    except ColorParseError:
        raise file.mistake(key, f"'{value}' is not a colour") from None


def _style(file: SettingsFile, key: str, value: str) -> Style:
    try:
        return Style.parse(value)
    except StyleSyntaxError:
        raise file.mistake(key, f"'{value}' is not a style, such as \"bold #ff8800 on black\"") from None
