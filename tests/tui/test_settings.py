import pytest

from ovtui.config import load_config
from ovtui.errors import CannotAnswer
from ovtui.render.theme import load_theme, printing_roles, theme_files
from ovtui.tui.settings import check_keys, configured_theme
from tests.tui.driving import exploring


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    (tmp_path / "ovtui" / "themes").mkdir(parents=True)
    return tmp_path / "ovtui"


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ('# mine\ntheme = "drak"', 2, "no theme 'drak'"),
        ("\ntheme = dark", 2, "Invalid value"),
        ('theme = "dark"\ncolour = 1', 2, "no setting 'colour'"),
        ('[keys]\n"ask.blame" = "B"\nask.histroy = "H"', 3, "did you mean ask.history"),
        ('[keys.memories]\nraw = "contrl+r"', 2, "not a key"),
        ('[keys]\n"app.quit" = 5', 2, "key in quotes"),
    ],
)
def test_a_mistake_names_its_line(home, content, line, cause):
    (home / "config.toml").write_text(content)
    with pytest.raises(CannotAnswer, match=cause) as caught:
        config = load_config()
        check_keys(config)
        configured_theme(config)
    assert f"line {line}" in str(caught.value)


def test_a_config_saved_on_windows_reads_the_same(home):
    (home / "config.toml").write_bytes(b'\xef\xbb\xbftheme = "light"\r\n[keys]\r\nask.blame = ["B", "f2"]\r\n\r\n')
    config = load_config()
    assert (config.theme, config.keys) == ("light", {"ask.blame": ("B", "f2")})


def test_a_users_theme_takes_the_rest_from_its_base(home):
    (home / "themes" / "mine.toml").write_text('dark = false\n[roles]\nadded = "bold blue"')
    mine, light = load_theme("mine"), load_theme("light")
    assert str(mine.roles["added"]) == "bold blue"
    assert (mine.colors, mine.roles["removed"]) == (light.colors, light.roles["removed"])


def test_a_mistake_in_a_theme_names_its_line(home):
    (home / "themes" / "mine.toml").write_text('[roles]\nadded = "greeen"')
    with pytest.raises(CannotAnswer, match=r"mine\.toml, line 2"):
        load_theme("mine")


def test_every_theme_has_the_roles_that_commands_print_with():
    assert set(theme_files()) == {"dark", "light", "high-contrast", "colour-blind"}
    for name in theme_files():
        assert set(load_theme(name).roles) == {*printing_roles(), "cursor", "cursor_blurred", "tab"}


async def test_a_remapped_key_replaces_the_default_everywhere(home):
    (home / "config.toml").write_text('[keys]\n"ask.search" = "R"')
    async with exploring("memories", config=load_config()) as driver:
        assert "R search" in driver.screen
        assert "R raw" not in driver.screen
        await driver.press("slash")
        assert "Type a phrase" not in driver.screen
        await driver.press("R")
        assert "Type a phrase" in driver.screen
