-- Resource files, each with the abstract of its directory.
SELECT f.account, f.user, f.peer, f.uri, f.size, s.body AS directory_abstract
FROM files f
LEFT JOIN summaries s
    ON s.account = f.account AND s.level = 0 AND s.directory_uri = regexp_replace(f.uri, '/[^/]*$', '')
WHERE f.kind = 'resource'
