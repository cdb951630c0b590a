url: http://127.0.0.1:8000/chat
body: {chat: "{chat_id}", text: "{message}"}
reply: text
tool_calls: actions
handoff: agent == 'human'
truncated: cut
