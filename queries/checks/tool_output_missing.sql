-- Stored tool output missing
-- severity: error
-- area: commits
-- means: A message holds only a stub of a long tool output, and the `output.txt` that it points to has gone.
-- fix: Restore the session's `tool-results` folder from a snapshot or a backup.
WITH stubs AS (
    SELECT account, session_uri, message_id, tool_name,
        session_uri || '/tool-results/' || parse_filename(coalesce(tool_output_source_ref, tool_output_ref)) AS uri
    FROM parts
    WHERE tool_output_ref <> ''
)
SELECT s.account, s.uri, max(m.created_at) AS time,
    format('only a preview of {} is left, in {}', coalesce(min(s.tool_name), 'the output'), min(s.message_id))
        AS message
FROM stubs s
ANTI JOIN (FROM tool_results WHERE size IS NOT NULL) USING (account, uri)
JOIN messages m ON m.account = s.account AND m.session_uri = s.session_uri AND m.id = s.message_id
GROUP BY s.account, s.uri
