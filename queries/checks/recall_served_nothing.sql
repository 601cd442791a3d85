-- Recall served nothing useful
-- severity: warning
-- area: recall
-- means: All that this session's ledger records is untouched templates, or URIs with no text.
-- fix: Try the session's last question in `ovtui recall`. Bare URIs mean that the token budget is too small.
SELECT l.account, l.session_uri AS uri, s.last_message_at AS time,
    CASE
        WHEN bool_and(l.detail = 'uri') THEN 'only bare URIs'
        WHEN count(seeded.uri) = count(*) THEN 'only templates'
        ELSE 'only templates and bare URIs'
    END AS cause,
    format('entries in its ledger: {}', count(*)) AS message
FROM ledger l
JOIN sessions s ON s.account = l.account AND s.uri = l.session_uri
LEFT JOIN seeded_memories seeded ON seeded.account = l.account AND seeded.uri = l.uri
GROUP BY l.account, l.session_uri, s.last_message_at
HAVING bool_and(l.detail IS NOT DISTINCT FROM 'uri' OR seeded.uri IS NOT NULL)
