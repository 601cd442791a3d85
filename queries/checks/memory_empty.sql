-- Nearly empty memory
-- severity: warning
-- area: memories
-- means: Apart from a title, the file has next to no text. It can still take a place in a recall.
-- fix: See in `ovtui log` whether it once said more. Restore it or delete it.
SELECT account, uri, if(body = '', 'it has no text', format('{} characters in all', length(body))) AS message
FROM memories
WHERE strlen(body) < 200 AND strlen(regexp_replace(body, '(?m)^#+ [^\n]*\n|^#+ \S*(?: \S+)?$|[^\pL\pN]', '', 'g')) < 5
