-- Changed outside a commit
-- severity: info
-- area: memories
-- means: The file differs from the last text that a commit logged. A write through the API, an editor, a restore or a
--   commit that failed midway leaves no diff.
-- fix: `ovtui diff` shows the difference. Nothing needs doing if you made it.
WITH logged AS (
    SELECT hash(account, uri) AS file, max(extracted_at) AS logged_at FROM memory_changes GROUP BY ALL
),
latest AS NOT MATERIALIZED (
    -- A diff may list a file several times, in no useful order.
    SELECT account, uri, archive_uri, after
    FROM memory_changes
    SEMI JOIN logged ON file = hash(account, uri) AND logged_at = extracted_at
),
differing AS MATERIALIZED (
    -- Joining hashes first spares holding every text.
    SELECT account, uri, body
    FROM memories
    ANTI JOIN (SELECT hash(account, uri, after) AS written FROM latest) ON written = hash(account, uri, body)
),
suspects AS (
    SELECT *
    FROM (FROM latest WHERE after <> '' AND hash(account, uri) IN (SELECT hash(account, uri) FROM differing))
    JOIN differing USING (account, uri)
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
