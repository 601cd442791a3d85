-- The identity and soul files that the server seeded and nothing has rewritten. They have no index record by design.
SELECT account, user, peer, uri, memory_type
FROM memories
WHERE memory_type IN ('identity', 'soul')
    AND version = 1
    AND (fields ->> 'source_extraction_id') IS NULL
    AND (account, uri) NOT IN (SELECT (account, uri) FROM memory_changes WHERE memory_type IN ('identity', 'soul'))
