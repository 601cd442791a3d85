-- How many memories of each type does each owner have?
SELECT account, user, peer, memory_type, count(*) AS memories, sum(length(body))::BIGINT AS characters
FROM memories
GROUP BY ALL
ORDER BY account, user, peer NULLS FIRST, memories DESC, memory_type
