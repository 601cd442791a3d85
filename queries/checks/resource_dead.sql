-- Dead resource reference
-- severity: warning
-- area: memories
-- means: A memory mentions a resource that is not there. Deleting a resource cleans up only one memory tree.
-- fix: Add the resource again, or remove the mention and its entry in `resource_refs`.
SELECT account, uri, 'to ' || target AS message
FROM dead_references
WHERE kind = 'resource'
