-- Which memories are in no session's recall ledger?
-- A ledger keeps only recent serves, so this is not proof that they were never recalled.
SELECT account, uri, memory_type
FROM memories
ANTI JOIN ledger USING (account, uri)
ORDER BY account, uri
