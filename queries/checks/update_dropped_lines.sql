-- An update dropped many lines
-- severity: warning
-- area: memories
-- means: One commit left a memory at least five lines shorter, and with at most half of its lines and two thirds of its
--   text. Models sometimes replace a file when they meant to patch it.
-- fix: `ovtui diff` shows what went.
SELECT DISTINCT account, uri, extracted_at AS time,
    format('from {} lines to {}, by {}', lines_before, lines_after, archive_uri) AS message
FROM (
    SELECT *,
        len(regexp_extract_all(before, '\S[^\n]*')) AS lines_before,
        len(regexp_extract_all(after, '\S[^\n]*')) AS lines_after
    FROM memory_changes
    WHERE operation = 'update' AND after <> '' AND strlen(after) * 3 <= strlen(before) * 2
)
WHERE lines_before - lines_after >= 5 AND lines_after * 2 <= lines_before
