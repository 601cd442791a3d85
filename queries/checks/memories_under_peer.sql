-- All memories sit under a peer
-- severity: warning
-- area: recall
-- means: The user's own memory tree is empty while a peer's fills. A client that names no peer, or another one, as in
--   another working directory, recalls these at a penalty or not at all.
-- fix: Check the peer id that the client sends with messages, and the session's memory policy.
SELECT account, 'viking://user/' || user || '/memories' AS uri,
    format('{} under {}', count(*), array_to_string(list_sort(list(DISTINCT peer))[:3], ', ')) AS message
FROM memories
ANTI JOIN seeded_memories USING (account, uri)
-- An export of one peer has no tree of the user's own.
WHERE (account, user) IN (SELECT (account, user) FROM directories WHERE peer IS NULL AND area <> 'other')
GROUP BY account, user
HAVING count(peer) = count(*) AND count(*) >= 3
