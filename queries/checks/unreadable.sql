-- Unreadable
-- severity: error
-- area: files
-- means: ovtui could not read this, and what it holds is missing from every answer. The server most likely cannot read
--   it either. An index store that cannot be read is reported here, once.
-- fix: Run again in case it was being written. If it stays, restore it from a snapshot or a backup.
SELECT account, user, coalesce(uri, 'viking://') AS uri, regexp_replace(message, ' \(column \d+\)', '') AS cause,
    path || coalesce(', line ' || line, '') AS message
FROM problems
