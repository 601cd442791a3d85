-- An archive has gone
-- severity: warning
-- area: commits
-- means: A session's archives are numbered without gaps, and the server never removes just one. Its messages and its
--   part of the memories' history went with it.
-- fix: Nothing, if you removed it. Otherwise restore it from a snapshot or a backup.
SELECT account, session_uri AS uri, committed_at AS time,
    format('the history jumps from archive {} to {}', previous, number) AS message
FROM (SELECT *, lag(number) OVER (PARTITION BY account, session_uri ORDER BY number) AS previous FROM archives)
WHERE number > previous + 1
