-- Placeholder summary
-- severity: warning
-- area: index
-- means: The model that writes directory summaries was missing or failed, and the server kept a stand-in. Recall ranks
--   the directory by that.
-- fix: Check the server's `vlm` model, then run `ov reindex --mode semantic_and_vectors` on the directory.
WITH texts AS (
    SELECT account, directory_uri AS uri, body AS text, 'on disk' AS place FROM summaries WHERE area <> 'sessions'
    UNION ALL
    SELECT account, uri, abstract, 'in the index' FROM index_records WHERE level < 2
)
SELECT account, uri, 'a stand-in ' || string_agg(DISTINCT place, ' and ' ORDER BY place DESC) AS message
FROM texts
WHERE strlen(text) < 1000
    AND regexp_matches(text, '\[(Directory |\.)(abstract|overview)(\.md)? is not (ready|generated)\]\s*$')
GROUP BY account, uri
