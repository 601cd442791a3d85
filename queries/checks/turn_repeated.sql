-- Turns uploaded twice
-- severity: warning
-- area: commits
-- means: A session holds the same exchange, or the same message with the same time, under new ids. The copies cost
--   tokens, crowd the context and can be extracted again.
-- fix: Look for two hooks that both upload, or a client that sends its history again after a restart.
WITH said AS (
    SELECT account, session_uri, id, created_at, hash(role, peer, text) AS words, strlen(text) AS size,
        lag(hash(role, peer, text)) OVER turns AS words_before,
        size + lag(strlen(text)) OVER turns AS exchange_size
    FROM messages
    WHERE text <> ''
    WINDOW turns AS (PARTITION BY account, session_uri ORDER BY archive_number NULLS LAST, line)
),
suspects AS (
    SELECT * FROM said QUALIFY count(*) OVER (PARTITION BY account, session_uri, words) > 1
),
copies AS (
    -- A split turn's first message is stored twice under one id, and "go on" may well be said twice.
    SELECT account, session_uri, words, created_at, id FROM suspects
    WHERE exchange_size >= 60
    QUALIFY id <> min(id) OVER (PARTITION BY account, session_uri, words, words_before)
    UNION
    SELECT account, session_uri, words, created_at, id FROM suspects
    WHERE created_at IS NOT NULL AND size >= 20
    QUALIFY id <> min(id) OVER (PARTITION BY account, session_uri, words, created_at)
)
SELECT account, session_uri AS uri, max(created_at) AS time,
    format('repeated messages: {}, such as {}', count(DISTINCT id), min(id)) AS message
FROM copies
GROUP BY account, session_uri
