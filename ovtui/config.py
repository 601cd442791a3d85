"""ovtui's own settings: one small TOML file, beside the user's themes and checks."""

import tomllib
from pathlib import Path
from typing import Any

from msgspec import Struct
from platformdirs import user_config_path

from ovtui.errors import CannotAnswer


def config_home() -> Path:
    return user_config_path("ovtui", appauthor=False)


class SettingsFile:
    """A TOML file that a user wrote, which can say on which line a mistake is."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._text = path.read_text(encoding="utf-8-sig")
            self.values: dict[str, Any] = tomllib.loads(self._text)
        except OSError as error:
            raise CannotAnswer(f"{path}: {error.strerror}") from None
        except UnicodeDecodeError:
            raise CannotAnswer(f"{path}: not UTF-8 text") from None
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise CannotAnswer(f"{path}: {error}") from None

    def mistake(self, key: str, message: str) -> CannotAnswer:
        names = (
            line.partition("=")[0].replace('"', "").replace("'", "").strip("[] \t") for line in self._text.split("\n")
        )
        lines = (number for number, name in enumerate(names, start=1) if name and f".{key}".endswith(f".{name}"))
        return CannotAnswer(f"{self.path}, line {next(lines, 1)}: {message}")

    def section(self, name: str) -> dict[str, Any]:
        """A table, with nested keys joined by dots."""
        table = self.values.get(name, {})
        if not isinstance(table, dict):
            raise self.mistake(name, f"{name} must be a table: [{name}]")
        flat = {}
        for key, value in table.items():
            flat.update({f"{key}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value})
        return flat

    def refuse_others(self, *known: str) -> None:
        for key in self.values:
            if key not in known:
                raise self.mistake(key, f"there is no setting '{key}'; there are {', '.join(known)}")


class Config(Struct, frozen=True):
    """`keys` maps an action's id to the keys that replace its own."""

    theme: str = "dark"
    keys: dict[str, tuple[str, ...]] = {}
    file: SettingsFile | None = None


def load_config() -> Config:
    path = config_home() / "config.toml"
    if not path.exists():
        return Config()
    file = SettingsFile(path)
    file.refuse_others("theme", "keys")
    theme = file.values.get("theme", "dark")
    if not isinstance(theme, str):
        raise file.mistake("theme", "theme must be a name in quotes")
    keys = {}
    for action, value in file.section("keys").items():
        keys[action] = tuple(value) if isinstance(value, list) else (value,)
        if not all(isinstance(key, str) and key for key in keys[action]):
            raise file.mistake(action, f"{action} must be a key in quotes, or a list of them")
    return Config(theme.strip().lower(), keys, file)
