"""What governs extraction."""

from collections.abc import Sequence

from ovtui.formats.index_rows import Collection
from ovtui.formats.records import Watch
from ovtui.questions.overview.extraction import Extraction, Feature, ModelChoice, Override
from ovtui.render.lines import BLANK, Destination, Line, chain, field, heading, line, muted
from ovtui.render.words import short, when
from ovtui.selection import Selection

_NAME_WIDTH = 19
_STATES = {True: ("✓ on   ", "ok"), False: ("· off  ", "muted"), None: ("?      ", "muted")}


def embedding_model(collection: Collection) -> str:
    name = " ".join(filter(None, (collection.provider, collection.model))) or "model not recorded"
    return f"{name}, {collection.dimension:,} dimensions" if collection.dimension else name


def extraction_lines(extraction: Extraction) -> Sequence[Line]:
    model = embedding_model(extraction.collection) if extraction.collection else "unknown without an index"
    return chain(
        [
            heading("Models"),
            field("embedding", model, width=_NAME_WIDTH, target=Destination("index")),
            *(map(_model_line, extraction.models) if extraction.models else [muted("No account chooses its own")]),
            BLANK,
            heading("Features", "as they appear"),
            *map(_feature_line, extraction.features),
            BLANK,
            heading("Resource watches", "" if extraction.watches else "none"),
            *map(_watch_line, extraction.watches),
            heading("Template overrides", "" if extraction.overrides else "none"),
        ],
        *map(_override_lines, extraction.overrides),
    )


def _model_line(choice: ModelChoice) -> Line:
    name = " ".join(filter(None, (choice.provider, choice.model)))
    target = Selection(choice.account, "viking://_system/setting.json")
    return field(choice.purpose, name, (f"  in {choice.account}", "muted"), width=_NAME_WIDTH, target=target)


def _feature_line(feature: Feature) -> Line:
    evidence = ("no sign of it" if feature.is_on is None else feature.evidence, "muted")
    target = Destination("sql", view=feature.sql)
    return field(feature.name, _STATES[feature.is_on], evidence, width=_NAME_WIDTH, target=target)


def _watch_line(watch: Watch) -> Line:
    schedule = f"every {watch.interval_minutes or 0:g} min" if watch.is_active else "paused"
    last = f"last run {when(watch.last_run_at)}" if watch.last_run_at else "never run"
    return line(
        (short(watch.uri) if watch.uri else "no target", "uri"),
        (f"  {schedule}, {last}, from {watch.path}", "muted"),
        target=Selection(watch.account, watch.uri) if watch.uri else None,
    )


def _override_lines(override: Override) -> Sequence[Line]:
    from ovtui.render.diff import diff_lines, tally_text  # slow to import, and most workspaces have no override

    target = Selection(override.account, override.uri)
    name = [(override.memory_type, "strong"), (f" in {override.account}  ", "muted")]
    if override.built_in is None:
        return [line(*name, ("the built-in one is not on disk", "muted"), target=target)]
    title = line(*name, tally_text(override.built_in, override.custom), target=target)
    return chain([title], diff_lines(override.built_in, override.custom, context=0, target=target))
