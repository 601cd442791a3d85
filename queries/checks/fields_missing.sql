-- MEMORY_FIELDS missing
-- severity: warning
-- area: memories
-- means: The file has no MEMORY_FIELDS comment, although its neighbours or others of its type do. It was cut short or
--   written past the server, and has lost its links, its version and the fields from which it is rendered.
-- fix: Restore it from a snapshot, or write it again through the server.
SELECT account, uri, 'its siblings have the comment' AS message
FROM (SELECT account, user, peer, uri, memory_type, flaw FROM memories)
QUALIFY flaw = 'missing'
    AND NOT regexp_matches(uri, '/mem_[0-9a-f-]+\.md$')  -- from before the comment existed
    AND (
        bool_or(flaw IS NULL) OVER (PARTITION BY account, parse_dirpath(uri))
        OR bool_or(flaw IS NULL) OVER (PARTITION BY account, user, peer, memory_type)
    )
