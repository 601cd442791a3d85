-- Index records beside their files and directories. `level` is null where there is no record.
-- `state` is indexed, stale (the record holds another text), no file, no record, or exempt (none is expected).
WITH stored AS (
    SELECT account, user, uri, kind, size FROM files WHERE kind IN ('memory', 'resource', 'skill')
),
texts AS (
    -- A record holds a memory's body with its links reduced to their text, or a directory's abstract.
    SELECT account, uri, 2 AS level, memory_type,
        regexp_replace(body, '\[([^\[\]]+)\]\((?:[^()]|\([^()]*\))+\)', '\1', 'g') AS text
    FROM memories
    UNION ALL
    SELECT account, directory_uri, 0, NULL, body FROM summaries WHERE level = 0
),
recorded AS (
    SELECT *, regexp_replace(uri, '#chunk_\d+$', '') AS file_uri FROM index_records
)
SELECT r.account, r.user, r.uri, r.level, r.context_type AS kind,
    CASE
        WHEN present.uri IS NULL THEN 'no file'
        WHEN t.text IS NULL OR t.text = r.abstract THEN 'indexed'
        -- Before MEMORY_FIELDS, a memory's record held a summary.
        WHEN regexp_matches(r.uri, '/mem_[0-9a-f-]+\.md$') THEN 'indexed'
        WHEN trim(replace(r.abstract, e'\r\n', e'\n'), e' \t\n') = trim(t.text, e' \t\n') THEN 'indexed'
        -- Long texts are cut, and a case gains its list of experiences after it has been indexed.
        WHEN (strlen(r.abstract) > 49990 OR t.memory_type = 'cases' AND ends_with(r.abstract, 'Linked Experiences'))
            AND starts_with(t.text, r.abstract) THEN 'indexed'
        ELSE 'stale'
    END AS state,
    r.updated_at
FROM recorded r
LEFT JOIN (SELECT account, uri FROM files UNION ALL SELECT account, uri FROM directories) present
    ON present.account = r.account AND present.uri = r.file_uri
LEFT JOIN texts t ON t.account = r.account AND t.uri = r.uri AND t.level = r.level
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
