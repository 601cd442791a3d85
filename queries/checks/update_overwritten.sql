-- One update overwrote another
-- severity: warning
-- area: memories
-- means: Two commits started from the same text, and the later one wrote over lines that the earlier had added.
-- fix: `ovtui log` has the lost lines. Tell the agent again, and avoid committing one user's sessions at the same time.
WITH steps AS (
    SELECT account, uri, archive_uri, extracted_at, operation, coalesce(before, '') AS before, after,
        lag(archive_uri) OVER history AS rival,
        lag(coalesce(before, '')) OVER history AS rival_before,
        lag(after) OVER history AS rival_after
    FROM memory_changes
    -- Finding the few shared starting points first spares sorting every text.
    SEMI JOIN (
        SELECT account, uri FROM memory_changes
        WHERE operation = 'add' OR operation = 'update' AND before <> '' AND before <> after
        GROUP BY account, uri, hash(coalesce(before, ''))
        HAVING min(archive_uri) <> max(archive_uri)
    ) USING (account, uri)
    WHERE operation <> 'update' OR before <> '' AND before <> after
    WINDOW history AS (PARTITION BY account, uri ORDER BY extracted_at, archive_uri, position)
),
clashes AS (
    SELECT *,
        len([
            line FOR line IN string_split(rival_after, e'\n')
            IF NOT contains(before, line) AND NOT contains(after, line)
        ]) AS lost
    FROM steps
    WHERE rival <> archive_uri AND before = rival_before AND after <> '' AND after <> rival_after
)
SELECT account, uri, extracted_at AS time,
    format('{} dropped {} line{} from {}', archive_uri, lost, if(lost = 1, '', 's'), rival) AS message
FROM clashes
WHERE lost > 0
