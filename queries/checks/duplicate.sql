-- Duplicate memories
-- severity: warning
-- area: memories
-- means: Two of one user's memories, in any category or under any peer, have the same words. They take two places in a
--   recall, and an update will reach only one.
-- fix: Delete one. `ovtui whatif` shows what that would leave behind.
SELECT account, uri, 'the same as ' || original AS message
FROM (
    SELECT account, uri, min(uri) OVER (PARTITION BY account, user, md5_number(words)) AS original
    FROM memory_words
    WHERE strlen(words) >= 12 AND memory_type NOT IN ('identity', 'soul')
)
WHERE uri <> original
