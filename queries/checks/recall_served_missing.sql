-- Recall served what is no longer there
-- severity: info
-- area: recall
-- means: A session's ledger names a file that has gone. Either it was deleted or renamed afterwards, or the index
--   served a record that had outlived its file.
-- fix: If the index still has the record, delete the URI through the server.
SELECT l.account, l.session_uri AS uri, s.last_message_at AS time, l.uri AS message
FROM ledger l
JOIN sessions s ON s.account = l.account AND s.uri = l.session_uri
ANTI JOIN (SELECT account, uri FROM files UNION ALL SELECT account, uri FROM directories) present
    ON present.account = l.account AND present.uri = rtrim(l.uri, '/')
-- An export holds only a part of the workspace.
SEMI JOIN directories top ON top.account = l.account AND top.is_root AND top.area <> 'sessions'
    AND top.uri = regexp_extract(l.uri, '^viking://(?:user/[^/]+/)?[^/]+')
