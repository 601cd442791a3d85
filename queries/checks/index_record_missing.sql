-- File with no index record
-- severity: warning
-- area: index
-- means: Recall searches only the index, so it cannot find this file. Embedding failed, is still queued, or the file
--   was written past the server.
-- fix: Run `ov reindex` on its directory.
SELECT account, uri, kind AS cause, 'recall cannot find it' AS message
FROM index_entries
-- An account with no record at all is reported once, by another check.
WHERE state = 'no record' AND account IN (SELECT account FROM index_records)
