# The names that other programs use. Case and punctuation do not count, so `session_id` also stands for
# `sessionId` and `Session ID`. A name that is not listed is not understood, and is reported.

# What a record can say, and where. The first that it has counts. `--column` names another.
columns:
  role: [role, from, speaker, sender, author]
  content: [parts, content, value, text, message, body, utterance]
  conversation: [conversation_id, thread_id, session_id, chat_id, conv_id, dialogue_id]
  time: [timestamp, start_time, created_at, time, created, sent_at, datetime, date, create_time, started_at]
  order: [turn, turn_index, message_index, seq, sequence, position]
  messages: [messages, conversations, conversation, chat_messages, contents, transcript, dialogue, traj,
             messages_tree]
  input: [input, inputs, request, prompt, question, query, user_message]
  output: [output, outputs, response, completion, answer, reply, assistant_message]
  model: [model, provided_model_name, model_name, ls_model_name]

keys:
  # Of a record.
  record_lists: [data, runs, traces, observations, resource_spans, spans, results, items, logs, rows, samples]
  bare_conversation_ids: [conversation, thread, session, chat]
  of_a_trace: [trace_id, run_type, observations, bookmarked]  # the last two are on Langfuse's own traces
  parent_step: [parent_id, parent_run_id, parent_observation_id]
  system: [system, system_prompt, instructions, system_instruction]
  # Of a message. With no other keys than these and the columns above, a file is one conversation.
  of_a_message: [id, name, type, tool_calls, tool_call_id, tool_results, function_call, finish_reason,
                 stop_reason, additional_kwargs, response_metadata, usage_metadata, invalid_tool_calls, lc,
                 kwargs, data, refusal, annotations, example, artifact, status, usage, call_id, arguments,
                 output, summary]
  message_id: [message_id, uuid, id]
  parent_message: [parent_message_id, parent_uuid, parent_message_uuid]
  message_calls: [tool_calls, function_call, tool_invocations, invalid_tool_calls]
  finish: [finish_reason, stop_reason, done_reason]
  finish_holders: [response_metadata, generation_info, incomplete_details]
  # Of a part.
  part_label: [type, part_kind, content_type, kind]
  call_holders: [function, custom, tool_call, tool_invocation]
  call_id: [tool_call_id, tool_use_id, call_id, id]
  call_name: [tool_name, name, function]
  call_arguments: [arguments, args, input, action, operation, queries, code]
  call_result: [output, result, results, outputs, error_text, error]
  result: [content, parts, value, text, message, body, output, response, result, error]
  # Where a request, a response or a traced function holds what was said.
  user_wrappers: [input, question, query, prompt, user_input, user_message, new_message]
  assistant_wrappers: [choices, generations, candidates, output, answer, response, reply]
  other_wrappers: [result, completion, kwargs, args]
  of_a_response: [choices, generations, candidates, messages, error]

roles:
  system: [system, developer]
  user: [user, human, customer, client, visitor, prompter, end_user]
  assistant: [assistant, ai, model, gpt, chatgpt, bard, bing, bot, chatbot, agent]
  tool: [tool, function, observation, tool_result, tool_response, ipython]
  call: [function_call, tool_call]

# Beside one of the others, the first name may be a person who took the chat over.
doubtful_roles:
  assistant: [agent, bot, chatbot, assistant, ai]
  user: [human, customer, client, visitor]

# The parts of a message, by their type or, where they have none, their key.
parts:
  text: [text, input_text, output_text, refusal, user_prompt, text_content, multimodal_text,
         audio_transcription]
  system: [system_prompt]
  call: [tool_call, tool_use, function_call, custom_tool_call, server_tool_use, server_tool_call, mcp_tool_use,
         mcp_call, builtin_tool_call, hosted_tool_call, dynamic_tool, tool_invocation, invalid_tool_call,
         web_search_call, file_search_call, code_interpreter_call, computer_call, local_shell_call, shell_call,
         apply_patch_call, tool_search_call, executable_code]
  result: [tool_result, tool_return, tool_response, tool_call_response, function_response, function_result,
           function_call_output, function_call_result, custom_tool_call_output, server_tool_result,
           mcp_tool_result, builtin_tool_return, retry_prompt, computer_call_output, computer_call_result,
           local_shell_call_output, shell_call_output, apply_patch_call_output, tool_search_output,
           web_search_tool_result, web_fetch_tool_result, code_execution_tool_result, code_execution_result,
           bash_code_execution_tool_result, text_editor_code_execution_tool_result, tool_search_tool_result]
  image: [image, image_url, input_image, image_file, image_asset_pointer, computer_screenshot,
          image_generation_call]
  audio: [audio, audio_url, input_audio, audio_asset_pointer]
  file: [file, input_file, file_data, inline_data, document, document_url, video, video_url, binary, blob, uri,
         uploaded_file, container_upload]
  # Reasoning and bookkeeping, which are no part of what the two sides said to each other.
  unspoken: [thinking, redacted_thinking, think, thoughts, thought, thought_signature, reasoning,
             reasoning_content, reasoning_recap, step_start, source, source_url, source_document, cache_point,
             compaction, ghost_snapshot, mcp_list_tools, user_editable_context, model_editable_context]

finish_reasons:
  ok: [stop, end_turn, stop_sequence, tool_calls, tool_call, tool_use, function_call, pause_turn, refusal,
       complete, completed, eos, eos_token, end, unknown]
  truncated: [length, max_tokens, max_output_tokens, model_length, model_context_window_exceeded, interrupted]
  filtered: [content_filter, content_filtered, safety, recitation, blocklist, prohibited_content, spii,
             guardrail_intervened]
  error: [error, malformed_function_call]

# The steps of a trace, as Langfuse, LangSmith, OpenTelemetry and OpenInference name them.
steps:
  model: [generation, llm, chat, text_completion, generate_content]
  tool: [tool, execute_tool, retriever, retrieval]
  wrapper: [span, chain, agent, event, unknown, invoke_agent, invoke_workflow]
  unspoken: [embedding, embeddings, parser, prompt, reranker, guardrail, evaluator, create_agent]
