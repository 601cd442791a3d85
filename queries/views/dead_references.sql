-- What memories point to that is not there. `kind` is link or resource.
WITH inline AS (
    -- Quoted chat and code may link to anything.
    SELECT account, uri, split_part(address, '#', 1) AS address
    FROM (
        SELECT account, uri,
            unnest(regexp_extract_all(
                regexp_replace(body, '(?s)```.*?```|\n# [^\n]*ChatLog:.*', '', 'g'),
                '\]\((viking://[^()\s]+|\.\.?/[^()\s]+\.md)\)', 1
            )) AS address
        FROM memories
        WHERE contains(body, '](')
    )
),
named AS (
    SELECT account, memory_uri AS uri, if(side = 'link', to_uri, from_uri) AS target FROM links
    UNION ALL
    SELECT account, memory_uri, resource_uri FROM resource_refs
    UNION ALL
    SELECT account, uri,
        if(
            starts_with(address, 'viking://'),
            '',
            -- Each ../ climbs one directory.
            array_to_string(string_split(uri, '/')[:-2 - strlen(regexp_extract(address, '^(\.\./)*')) // 3], '/') || '/'
        ) || regexp_replace(coalesce(try(url_decode(address)), address), '^(\.\.?/)+', '')
    FROM inline
),
dead AS (
    SELECT DISTINCT account, uri, rtrim(target, '/') AS target
    FROM named
    ANTI JOIN (SELECT account, uri AS found FROM files UNION ALL SELECT account, uri FROM directories) present
        ON present.account = named.account AND found = rtrim(target, '/')
)
SELECT dead.*, if(top.area = 'resources', 'resource', 'link') AS kind
FROM dead
-- An export holds only a part of the workspace, and says nothing of the rest.
JOIN directories top ON top.account = dead.account AND top.is_root AND top.area IN ('memories', 'resources', 'skills')
    AND top.uri = regexp_extract(target, '^viking://(?:user/[^/]+/(?:peers/[^/]+/)?|agent/)?[^/]+')
-- A name of over 255 bytes is stored under another.
WHERE strlen(parse_filename(target)) <= 255
