-- Which tools does the agent call, and how often do they fail?
SELECT account, tool_name, count(*) AS calls, count(*) FILTER (tool_status = 'error') AS errors,
    sum(output_chars)::BIGINT AS output_chars
FROM tool_calls
GROUP BY ALL
ORDER BY calls DESC, tool_name
