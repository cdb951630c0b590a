# Layouts that the names in vocabulary.yaml do not cover. The first whose `keys` a record has applies.
#
#   when:      a further JMESPath test that the record must pass
#   records:   an expression that gives a list of records in a known form. Bookkeeping gives none
#   remember:  one that gives fields for the later records of the same file

- name: a session downloaded from Langfuse
  keys: [id, traces]
  remember: "{session_id: id}"
  records: traces

- name: a trace downloaded from Langfuse
  keys: [trace, observations]
  records: "[merge(trace, {observations: observations || trace.observations || `[]`})]"

- name: a span, once spans.py has made its attributes a mapping
  keys: [span, span_attributes]
  records: >-
    [merge(
      span_attributes,
      span_attributes.{
        thread_id: "gen_ai.conversation.id" || "session.id" || "traceloop.association.properties.session_id",
        run_type: "openinference.span.kind" || "gen_ai.operation.name" || ("ai.toolCall.name" && 'tool')
          || ("traceloop.span.kind" == 'tool' && 'tool') || ("gen_ai.request.model" && 'chat') || 'span',
        model: "gen_ai.response.model" || "gen_ai.request.model" || "llm.model_name",
        system: "gen_ai.system_instructions",
        tool_name: "gen_ai.tool.name" || "tool.name" || "ai.toolCall.name" || "traceloop.entity.name",
        input: "gen_ai.input.messages" || "gen_ai.prompt" || "gen_ai.tool.call.arguments"
          || ("openinference.span.kind" == 'LLM' && "llm.input_messages") || "input.value"
          || "ai.prompt.messages" || "ai.toolCall.args" || "traceloop.entity.input" || `null`,
        output: "gen_ai.output.messages" || "gen_ai.completion" || "gen_ai.tool.call.result"
          || ("openinference.span.kind" == 'LLM' && "llm.output_messages") || "output.value"
          || "ai.response.text" || "ai.toolCall.result" || "traceloop.entity.output" || `null`
      },
      span.{
        name: name,
        trace_id: traceId || trace_id || context.trace_id,
        parent_id: parentSpanId || parent_span_id || parent_id,
        start_time: startTimeUnixNano || start_time || startTime
      }
    )]

- name: a conversation in ChatGPT's export
  keys: [mapping]
  when: "!messages && mapping.*.message"
  records: >-
    [{
      conversation_id: conversation_id || id, create_time: create_time, model: default_model_slug,
      current_node: current_node,
      messages: mapping.*.{id: id, parent: parent, children: children, message: message.{
        role: author.role,
        finish_reason: metadata.finish_details.type,
        content: (author.role == 'assistant' && recipient && recipient != 'all'
          && {type: 'tool_call', name: recipient, arguments: content.text || content.parts[0]}) || content
      }}
    }]

- name: a sample in an Inspect log
  keys: [id, epoch, messages, input]
  records: >-
    [{
      id: uuid || join('_epoch_', [to_string(id), to_string(epoch)]), started_at: started_at,
      model: output.model, metadata: metadata,
      messages: (messages[-1].role == 'assistant' && [
        messages[:-1], merge(messages[-1], {stop_reason: output.choices[0].stop_reason})
      ][]) || messages
    }]

# A line with no message still has its place in the tree of edits. A sidechain is a subagent's own conversation.
- name: a line of a Claude Code session
  keys: [type, sessionId]
  when: >-
    message.role || contains(['system', 'attachment', 'progress', 'summary', 'queue-operation', 'last-prompt',
    'custom-title', 'ai-title', 'agent-name', 'agent-color', 'agent-setting', 'tag', 'mode', 'permission-mode',
    'pr-link', 'worktree-state', 'cost-state'], type) && !role && !text && (type != 'system' || uuid)
  records: >-
    (!isSidechain && (uuid || message) && [{
      session_id: sessionId, timestamp: timestamp, uuid: uuid, parent_uuid: parentUuid || logicalParentUuid,
      model: (message.model != '<synthetic>' && message.model) || `null`,
      logged_message:
        (isApiErrorMessage && merge(message, {stop_reason: 'error'}))
        || (attachment.type == 'queued_command' && attachment.commandMode != 'task-notification'
          && !attachment.isMeta && {role: 'user', content: attachment.prompt})
        || (!isMeta && !isCompactSummary && message) || `[]`
    }]) || `null`

- name: Claude Code's titles and lists of backed-up files
  keys: [type]
  when: >-
    contains(['summary', 'ai-title', 'custom-title', 'last-prompt', 'file-history-snapshot'], type)
    && !message && !messages && !content && !input

# Events repeat the items for display. What Codex tells the model of its surroundings is no user's message.
- name: a line of a Codex rollout
  keys: [timestamp, type, payload]
  when: contains(['session_meta', 'turn_context', 'response_item', 'event_msg', 'compacted'], type)
  remember: "{session_id: (type == 'session_meta' && payload.id) || `null`, model: payload.model}"
  records: >-
    (type == 'response_item' && [{
      timestamp: timestamp,
      logged_message: (payload.role == 'user' && payload.content[?text && (
        starts_with(text, '<environment_context>') || starts_with(text, '<user_instructions>')
        || starts_with(text, '# AGENTS.md instructions') || starts_with(text, '<skill>')
        || starts_with(text, '<turn_aborted>') || starts_with(text, '<user_shell_command>')
        || starts_with(text, '<subagent_notification>')
      )] && merge(payload, {role: 'system'})) || payload
    }])
    || (payload.type == 'thread_rolled_back' && [{timestamp: timestamp, logged_message: payload}]) || `null`
