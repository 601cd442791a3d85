"""The ready-made questions and the schema."""

from ovtui.catalog.library import saved_queries
from ovtui.questions.sql import relations
from ovtui.render.lines import BLANK, Line, heading, line


def library_lines() -> list[Line]:
    """Each line's item is the SQL that it stands for."""
    questions = [line(query.name.replace("_", " "), item=query.sql) for query in saved_queries("questions")]
    tables = [line(table.name, item=f"-- {table.about}\nSELECT * FROM {table.name}") for table in relations()]
    return [heading("Questions"), *questions, BLANK, heading("Tables"), *tables]


def relation_lines() -> list[Line]:
    lines = []
    for relation in relations():
        columns = (span for name, kind in relation.columns for span in ((name, "code"), (f" {kind}  ", "muted")))
        lines += [
            heading(relation.name, "" if relation.columns else "view"),
            line(relation.about),
            line(*columns),
            BLANK,
        ]
    return lines
