-- Commit stuck
-- severity: error
-- area: commits
-- means: The archive has neither `.done` nor `.failed.json`, although a later one has settled or an hour has passed.
--   Nothing has been extracted from it, and later commits of its session may be waiting for it.
-- fix: Start the server if it is stopped: it resumes what is still in its queue. Otherwise look in its log for the
--   first blocker, and send the messages again in a new session.
WITH placed AS (
    SELECT *,
        coalesce(committed_at, last_message_at) AS time,
        min(number) FILTER (state <> 'pending') OVER session AS first_settled,
        max(number) FILTER (state <> 'pending') OVER session AS last_settled,
        greatest($now, max(committed_at) OVER ()) AS clock
    FROM archives
    WINDOW session AS (PARTITION BY account, session_uri)
),
stuck AS (
    SELECT *, first_value(uri) OVER (PARTITION BY account, session_uri ORDER BY number) AS blocker
    FROM placed
    WHERE state = 'pending'
        -- Early servers wrote no marker at all.
        AND (json_exists(meta, '$.phase1') OR first_settled < number)
        AND (last_settled > number OR time < clock - INTERVAL 1 HOUR)
)
SELECT account, uri, time,
    CASE
        WHEN last_settled > number THEN 'passed over: a later commit has settled'
        WHEN uri <> blocker THEN 'waiting for an earlier commit'
        ELSE 'pending for over an hour'
    END AS cause,
    format('{} message{} waiting; ', message_count, if(message_count = 1, '', 's'))
        || if(uri = blocker, 'the first blocker', 'the first blocker is ' || parse_filename(blocker)) AS message
FROM stuck
