-- Index record with no file
-- severity: warning
-- area: index
-- means: The file or directory has gone, and recall still serves its text from the index.
-- fix: Delete the URI through the server, which removes the record even though there is no file.
SELECT account, uri, 'recall can still serve it' AS message
FROM index_entries
WHERE state = 'no file'
GROUP BY ALL
