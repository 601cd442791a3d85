-- Bloated memory
-- severity: warning
-- area: memories
-- means: The text is over 16,000 bytes. By default only about that much is embedded, so the rest cannot be found, and
--   the file is too large for a recall's budget.
-- fix: Split it by topic, or cut what is out of date.
SELECT account, uri, format('{:,} bytes', strlen(body)) AS message
FROM memories
WHERE strlen(body) > 16000
