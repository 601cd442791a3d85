-- Directory missing from the index
-- severity: warning
-- area: index
-- means: A directory on the path to indexed files has no record. It cannot be recalled itself, and servers that search
--   from the top down stop there. Directories inside a memory tree, and inside a skill, often have none by design.
-- fix: Run `ov reindex` on the directory.
WITH RECURSIVE above AS (
    SELECT DISTINCT account, regexp_replace(uri, '/[^/]*$', '') AS uri FROM index_records
    UNION
    SELECT account, regexp_replace(uri, '/[^/]*$', '') FROM above WHERE contains(uri[10:], '/')
)
SELECT account, uri, 'there are records below it' AS message
FROM directories d
SEMI JOIN above USING (account, uri)
ANTI JOIN index_records USING (account, uri)
WHERE (
        area = 'resources' AND NOT is_root
        OR area <> 'sessions' AND (account, uri) IN (SELECT (account, directory_uri) FROM summaries WHERE level = 0)
    )
    AND list_bool_or([starts_with(uri, held) FOR held IN $extent])
