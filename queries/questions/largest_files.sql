-- What takes the most space?
SELECT account, uri, kind, size
FROM files
ORDER BY size DESC, uri
LIMIT 100
