-- Large commit changed nothing
-- severity: warning
-- area: commits
-- means: Twenty messages or more went through extraction and no memory changed. That can be right, but a model whose
--   answer cannot be parsed looks just the same.
-- fix: Read the archive. If it held something worth keeping, look at the extraction model and the server's log.
SELECT account, uri, time, format('{} messages, no change', message_count) AS message
FROM commits
WHERE state = 'completed' AND is_logged AND is_extracting AND changes = 0 AND message_count >= 20
