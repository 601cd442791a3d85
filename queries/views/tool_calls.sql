-- The tool parts of messages, with the size of the output that the model saw.
SELECT account, user, session_uri, archive_uri, message_id, tool_id, tool_name, tool_status, tool_input,
    length(text) AS output_chars, tool_output_ref
FROM parts
WHERE type = 'tool'
