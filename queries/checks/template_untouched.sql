-- Template never filled in
-- severity: info
-- area: memories
-- means: The server seeded this file and no conversation has changed it. That is normal until the agent is given a name
--   or rules of conduct.
-- fix: Nothing, unless you have told the agent such things.
SELECT account, uri, 'still as it was seeded' AS message
FROM seeded_memories
JOIN memories USING (account, uri)
-- A write by hand changes the text and leaves the fields as they were.
WHERE list_bool_and([
    contains(body, value) FOR value IN fields ->> ['core_truths', 'boundaries', 'vibe', 'creature', 'introduction']
])
