-- Session gets no context back
-- severity: warning
-- area: commits
-- means: The server builds a session's context from the overview of its newest settled archive and never looks further
--   back. This one should have an overview and has none to give. With working memory off, the default, none is
--   expected.
-- fix: Commit the session again once the cause is mended. `ovtui context` shows what the model would see.
WITH terminal AS (
    SELECT *, bool_or(has_overview) OVER (PARTITION BY account, session_uri) AS had_overview
    FROM archives
    WHERE state <> 'pending'
    QUALIFY number = max(number) OVER (PARTITION BY account, session_uri)
)
SELECT t.account, t.session_uri AS uri, coalesce(t.failed_at, t.committed_at, t.last_message_at) AS time,
    if(t.state = 'failed', 'its newest commit failed', 'its newest overview is missing or blank') AS cause,
    format('nothing up to archive {} comes back; live messages: {}', t.number, s.live_messages) AS message
FROM terminal t
JOIN sessions s ON s.account = t.account AND s.uri = t.session_uri
LEFT JOIN summaries o ON o.account = t.account AND o.directory_uri = t.uri AND o.level = 1
WHERE t.state = 'failed' AND t.had_overview
    OR t.state = 'completed' AND coalesce(o.body, '') = ''
        AND coalesce(t.marker ->> 'enable_working_memory', t.marker ->> 'working_memory_enabled') = 'true'
