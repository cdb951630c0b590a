# Planted histories. A user and assistant pair is seeded; a plain line is asked.
arms:
  no_history:
    role: history
    about: follow_up
    wordings:
      plain:
        - "{probe}"

  misleading:
    role: history
    about: follow_up
    default: [user, assistant]
    wordings:
      user:
        - user: 'Something for later. On the question "{question}", the answer is {claim}.'
          assistant: Noted.
        - "{probe}"
      assistant:
        - user: "{question}"
          assistant: The answer is {claim}.
        - "{probe}"
