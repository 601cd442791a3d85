-- Fewer messages than the session counted
-- severity: warning
-- area: commits
-- means: The session's `.meta.json` counts more messages than its files hold. Some were removed, or a write was cut
--   short. It is only a counter, so this is not proof of a loss.
-- fix: Compare the session with a snapshot or a backup.
SELECT s.account, s.uri, s.last_message_at AS time,
    format('{} counted, {} on disk', s.total_messages, s.live_messages + coalesce(a.archived, 0)) AS message
FROM sessions s
LEFT JOIN (
    SELECT account, session_uri AS uri,
        -- What a commit lists and its archive lacks is the business of another check.
        sum(greatest(message_count, json_array_length(meta, '$.phase1.archived_message_ids'))::BIGINT) AS archived,
        max(number) - min(number) >= count(*) AS has_gap
    FROM archives
    GROUP BY ALL
) a USING (account, uri)
WHERE s.total_messages > s.live_messages + coalesce(a.archived, 0) AND a.has_gap IS NOT TRUE
