-- Changed outside a commit
-- severity: info
-- area: memories
-- means: The file differs from the last text that a commit logged. A write through the API, an editor, a restore or a
--   commit that failed midway leaves no diff.
-- fix: `ovtui diff` shows the difference. Nothing needs doing if you made it.
WITH logged AS (
    SELECT account, uri, max(extracted_at) AS logged_at, arg_max(archive_uri, extracted_at) AS archive_uri
    FROM memory_changes
    GROUP BY ALL
),
suspects AS (
    -- A diff may list a file several times, in no useful order.
    SELECT m.account, m.uri, m.memory_type, l.archive_uri, m.body, c.after
    FROM memories m
    JOIN logged l USING (account, uri)
    JOIN memory_changes c ON c.account = m.account AND c.uri = m.uri AND c.extracted_at = l.logged_at
    WHERE c.after <> ''
        AND NOT EXISTS (
            FROM memory_changes same
            WHERE same.account = m.account AND same.uri = m.uri AND same.extracted_at = l.logged_at
                AND same.after = m.body
        )
),
compared AS (
    -- Links are added and rewritten with no diff, and so is a case's list of experiences.
    SELECT account, uri, archive_uri,
        [
            regexp_replace(text, '(?s)\s*## Linked Exp.*|\[([^\[\]]+)\]\((?:[^()]|\([^()]*\))+\)|\r', '\1', 'g')
                .trim(e' \t\n')
            FOR text IN [body, after]
        ] AS texts
    FROM suspects
)
SELECT account, uri, 'last logged by ' || min(archive_uri) AS message
FROM compared
GROUP BY account, uri
HAVING bool_and(texts[1] <> texts[2])
