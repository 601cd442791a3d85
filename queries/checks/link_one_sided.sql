-- One-sided link
-- severity: info
-- area: memories
-- means: A link is stored in both memories that it joins, and here one copy is missing. A rename or a merge of the file
--   that lacks it will leave the other with a dead link.
-- fix: Nothing is lost. Add the missing entry to MEMORY_FIELDS if the link matters.
WITH halves AS (
    SELECT account, from_uri, to_uri, min(side) AS side
    FROM links
    WHERE from_uri <> to_uri
    GROUP BY ALL
    HAVING min(side) = max(side)
)
SELECT h.account, if(side = 'link', from_uri, to_uri) AS uri,
    if(side = 'link', to_uri || ' has no backlink', from_uri || ' has no such link') AS message
FROM halves h
SEMI JOIN memories a ON a.account = h.account AND a.uri = h.from_uri
SEMI JOIN memories b ON b.account = h.account AND b.uri = h.to_uri
