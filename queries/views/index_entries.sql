-- Index records beside their files and directories. `level` is null where there is no record.
-- `state` is indexed, stale (the record holds another text), no file, no record, or exempt (none is expected).
WITH stored AS (
    SELECT account, user, uri, kind, size FROM files WHERE kind IN ('memory', 'resource', 'skill')
),
recorded AS NOT MATERIALIZED (
    SELECT *, if(contains(uri, '#'), regexp_replace(uri, '#chunk_\d+$', ''), uri) AS file_uri FROM index_records
)
SELECT r.account, r.user, r.uri, r.level, r.context_type AS kind,
    CASE
        WHEN present.uri IS NULL THEN 'no file'
        WHEN r.label IN (SELECT label FROM stale_records) THEN 'stale'
        ELSE 'indexed'
    END AS state,
    r.updated_at
FROM recorded r
LEFT JOIN (SELECT account, uri FROM files UNION ALL SELECT account, uri FROM directories) present
    ON present.account = r.account AND present.uri = r.file_uri
UNION ALL
SELECT f.account, f.user, f.uri, NULL, f.kind,
    CASE
        WHEN f.size = 0 OR regexp_matches(f.uri, '/\.[^/]*$') OR seeded.uri IS NOT NULL THEN 'exempt'
        -- Before 0.5, a skill was indexed by its directory alone.
        WHEN f.kind = 'skill' AND NOT EXISTS (FROM index_records WHERE context_type = 'skill' AND level = 2)
            THEN 'exempt'
        ELSE 'no record'
    END,
    NULL
FROM stored f
ANTI JOIN recorded r ON r.account = f.account AND r.file_uri = f.uri
LEFT JOIN seeded_memories seeded ON seeded.account = f.account AND seeded.uri = f.uri
