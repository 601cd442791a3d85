-- Extraction has gone silent
-- severity: warning
-- area: commits
-- means: Messages keep coming, but the last five commits, or the last twenty sessions, changed no memory.
-- fix: If there are no commits, check that the client commits. Otherwise look at what changed on the server after the
--   last write: the model, its key, or the memory policy.
SELECT account, 'viking://user/' || user AS uri, last_message AS time,
    format(
        'completed commits: {}, sessions: {}, {}', commits_since, sessions_since,
        coalesce('since the last write on ' || strftime(last_write, '%Y-%m-%d'), 'and no write is logged')
    ) AS message
FROM extraction_progress
-- Memories with no logged write come from a server that kept no diffs, so that sessions alone prove nothing.
WHERE (commits_since >= 5 OR sessions_since >= 20 AND (last_write IS NOT NULL OR memories = 0))
    AND NOT (last_write IS NULL AND memories = 0 AND commits_since >= 10)  -- that is an error of its own
