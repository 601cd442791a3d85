"""Plain text and source code as lines."""

from collections.abc import Sequence
from functools import cache

from pygments.token import Token
from rich.text import Text

from ovtui.render.lines import Lazy, Line, Span, text

_LONGEST_LINE = 2000  # a longer one is cut into pieces, so that only what is on screen is wrapped
_LARGEST_HIGHLIGHTED = 100_000
_ROLES = {
    Token.Comment: "comment",
    Token.Keyword: "keyword",
    Token.Name.Tag: "key",
    Token.Name.Function: "key",
    Token.Name.Builtin: "key",
    Token.Literal.String: "string",
    Token.Literal.Number: "number",
    Token.Generic.Inserted: "added",
    Token.Generic.Deleted: "removed",
    Token.Generic.Heading: "heading",
    Token.Generic.Subheading: "info",
}


def pieces(content: str) -> list[tuple[str, bool]]:
    """Each line, or piece of a long line, and whether it runs on."""
    return [
        (whole[start : start + _LONGEST_LINE], start + _LONGEST_LINE < len(whole))
        for whole in content.replace("\r\n", "\n").split("\n")
        for start in range(0, len(whole) or 1, _LONGEST_LINE)
    ]


def text_lines(content: str, role: str = "", gutter: Span | None = None) -> Sequence[Line]:
    found, margin = pieces(content), text(gutter) if gutter else None
    return Lazy(len(found), lambda index: Line(Text(found[index][0], role), gutter=margin, runs_on=found[index][1]))


def code_lines(content: str, language: str, gutter: Span | None = None) -> Sequence[Line]:
    """`language` is a Pygments name or a file name. What is unknown or very large is left plain."""
    if len(content) > _LARGEST_HIGHLIGHTED:
        return text_lines(content, gutter=gutter)
    content, margin = content.replace("\r\n", "\n"), text(gutter) if gutter else None
    return [Line(row, gutter=margin) for row in highlighted(content, language).split("\n", allow_blank=True)]


def highlighted(content: str, language: str) -> Text:
    from pygments import lexers
    from pygments.util import ClassNotFound

    try:
        lexer = lexers.get_lexer_for_filename(language) if "." in language else lexers.get_lexer_by_name(language)
    except ClassNotFound:
        return Text(content)
    return text(*((value, _role(token)) for _, token, value in lexer.get_tokens_unprocessed(content)))


@cache
def _role(token: tuple[str, ...]) -> str:
    return next((role for kind, role in _ROLES.items() if token[: len(kind)] == kind), "")
