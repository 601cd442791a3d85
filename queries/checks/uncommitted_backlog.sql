-- Large uncommitted backlog
-- severity: warning
-- area: commits
-- means: A session holds a hundred live messages or more, or 50,000 tokens. Nothing is learnt from them until a commit.
-- fix: Commit the session, and check the client's automatic commit threshold.
SELECT account, uri, last_message_at AS time,
    format('{} live messages', live_messages) || if(tokens > 0, format(', {} tokens pending', tokens), '') AS message
FROM (SELECT *, try_cast(meta ->> 'pending_tokens' AS BIGINT) AS tokens FROM sessions)
WHERE live_messages >= 100 OR tokens >= 50000 AND live_messages > 0
