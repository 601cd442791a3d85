-- Each message once, numbered from 1 in the order of its session: archives first, then the live file.
SELECT *, row_number() OVER (PARTITION BY account, session_uri ORDER BY archive_number NULLS LAST, line) AS position
FROM (
    FROM messages
    QUALIFY row_number() OVER (PARTITION BY account, session_uri, id ORDER BY archive_number NULLS LAST, line) = 1
)
