-- Index records beside their files, with those that need attention first.
FROM index_entries
ORDER BY list_position(['no record', 'no file', 'stale'], state) NULLS LAST, kind, account, uri, level
