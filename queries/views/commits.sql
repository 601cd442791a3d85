-- Archives other than reset boundaries, each with the number of memories that it changed.
-- `is_logged` is false where the server may have been too old to write a diff, so that `changes` proves nothing.
-- `is_extracting` is false where the session's policy turned extraction off.
SELECT
    a.*,
    coalesce(a.committed_at, a.failed_at, a.last_message_at) AS time,
    coalesce(w.changes, 0) AS changes,
    a.has_diff OR a.task_id IS NOT NULL AS is_logged,
    (a.meta ->> '$.phase1.queue_message.memory_policy.self.enabled') IS DISTINCT FROM 'false' AS is_extracting
FROM archives a
LEFT JOIN (SELECT account, archive_uri AS uri, count(*) AS changes FROM memory_writes GROUP BY ALL) w
    USING (account, uri)
WHERE a.state <> 'reset'
