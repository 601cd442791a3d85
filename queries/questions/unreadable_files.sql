-- What could not be read?
SELECT account, path, line, message, uri
FROM problems
ORDER BY path
