-- Dead link
-- severity: warning
-- area: memories
-- means: A memory links to a file that is not there. A plain delete or a move leaves its neighbours' links behind.
-- fix: `ovtui log` on the target tells whether it was renamed. Edit the link, or remove it.
SELECT account, uri, 'to ' || target AS message
FROM dead_references
WHERE kind = 'link' AND list_bool_or([starts_with(target, held) FOR held IN $extent])
