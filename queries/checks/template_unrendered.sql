-- Template not rendered
-- severity: warning
-- area: memories
-- means: The text holds the template's own placeholder where a value should be, and the agent will read it so.
-- fix: Check the account's template for this type in the Overview, then write the memory again.
SELECT account, uri, 'it holds ' || placeholder AS message
FROM (
    -- Code and quoted chat may speak of templates, and `{{ov_privacy:…}}` stands for a secret.
    SELECT account, uri,
        regexp_extract(
            regexp_replace(body, '(?s)```.*?```|`[^`\n]*`|\n# [^\n]*ChatLog:.*', '', 'g'),
            '(?:^|[^$])(\{\{ *[a-z_][\w.]*(?:\([^{}]*\)| *\|[^{}]*)? *\}\}|\{%-? *(?:if|for|set) [^{}]*%\})', 1
        ) AS placeholder
    FROM memories
    WHERE contains(body, '{{') OR contains(body, '{%')
)
WHERE placeholder <> ''
