-- Commits succeed and store nothing
-- severity: error
-- area: commits
-- means: Ten commits or more have completed for this user, and not one has written a memory.
-- fix: Check that the server's `vlm` model is set and answers with tool calls or JSON, then commit a short session that
--   states a plain preference, with `ovtui watch` running.
SELECT account, 'viking://user/' || user AS uri, last_message AS time,
    format('{} completed commits and no memory', commits_since) AS message
FROM extraction_progress
WHERE last_write IS NULL AND memories = 0 AND commits_since >= 10
