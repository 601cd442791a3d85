-- For each user: when a commit last changed a memory, and the completed commits and the sessions that came after.
-- `memories` includes those of the user's peers, but not seeded templates.
WITH written AS (
    SELECT account, user, max(extracted_at) AS last_write FROM memory_writes GROUP BY ALL
),
talk AS (
    SELECT account, user, last_write, max(last_message_at) AS last_message,
        count(*) FILTER (coalesce(last_message_at > last_write, last_message_at IS NOT NULL)) AS sessions_since
    FROM sessions
    LEFT JOIN written USING (account, user)
    WHERE user IS NOT NULL
    GROUP BY ALL
),
idle AS (
    SELECT account, user, count(*) AS commits_since
    FROM commits
    LEFT JOIN written USING (account, user)
    WHERE state = 'completed' AND is_logged AND is_extracting AND changes = 0 AND coalesce(time > last_write, true)
    GROUP BY ALL
),
kept AS (
    SELECT account, user, count(*) AS held FROM memories ANTI JOIN seeded_memories USING (account, uri) GROUP BY ALL
)
SELECT talk.*, coalesce(commits_since, 0) AS commits_since, coalesce(held, 0) AS memories
FROM talk
LEFT JOIN idle USING (account, user)
LEFT JOIN kept USING (account, user)
