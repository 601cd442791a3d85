-- Extraction was partly skipped
-- severity: warning
-- area: commits
-- means: The model proposed a memory and the server declined to write it.
-- fix: If the cause is a policy or a disabled type, decide whether you meant that. Bad ranges and ids point to the
--   model.
SELECT account, archive_uri AS uri, extracted_at AS time, coalesce(reason_code, 'no reason code') AS cause,
    format('{} × {}', count(*), coalesce(memory_type, 'unknown type')) || coalesce(': ' || min(reason), '') AS message
FROM skipped_operations
GROUP BY account, archive_uri, extracted_at, reason_code, memory_type
