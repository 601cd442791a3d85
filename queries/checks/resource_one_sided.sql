-- One-sided resource reference
-- severity: info
-- area: memories
-- means: `resource_refs` names a resource that the text no longer mentions. Deleting the resource will still have a
--   model look at this memory.
-- fix: Nothing is lost. Remove the entry if it no longer applies.
SELECT r.account, r.memory_uri AS uri, 'the text does not mention ' || r.resource_uri AS message
FROM resource_refs r
JOIN memories m ON m.account = r.account AND m.uri = r.memory_uri
WHERE NOT contains(m.body, rtrim(r.resource_uri, '/'))
    -- A link's target is percent-encoded.
    AND NOT contains(coalesce(try(url_decode(m.body)), m.body), rtrim(r.resource_uri, '/'))
