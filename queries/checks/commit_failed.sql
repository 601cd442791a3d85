-- Commit failed
-- severity: error
-- area: commits
-- means: The messages were archived, but the work on them stopped. The server does not try again, so what was said
--   there reaches neither memory nor the session's context.
-- fix: Mend the cause, then send the stranded messages again in a new session. `ovtui transcript` prints them.
WITH retried AS (
    -- Some 0.4 servers folded a failed archive into the next extraction.
    SELECT account, session_uri || '/history/' || unnest(marker ->> '$.covered_failed_archives[*]') AS uri
    FROM archives
    WHERE state = 'completed'
)
SELECT account, uri, coalesce(failed_at, committed_at, last_message_at) AS time,
    -- Request ids would give every failure a cause of its own.
    regexp_replace(coalesce(said, nullif(error, ''), 'no error was recorded'), '[\w-]*\d[\w-]{11,}', '…', 'g')
        || ' (' || concat_ws(', ', nullif(status, ''), coalesce(stage, 'unknown stage')) || ')' AS cause,
    format('{} message{} stranded', message_count, if(message_count = 1, '', 's'))
        || if(json_array_length(marker, '$.completed_memory_steps.long_term') > 0, ', though extraction had run', '')
        AS message
FROM (
    -- A provider's answer is mostly wrapping: keep its status and its sentence.
    SELECT *,
        nullif(regexp_extract(error, '[''"]message[''"]: *(''[^'']+''|"[^"]+")', 1)[2:-2], '') AS said,
        regexp_extract(error, 'Error code: (\d+) - \{', 1) AS status
    FROM archives
    WHERE state = 'failed'
)
ANTI JOIN retried USING (account, uri)
