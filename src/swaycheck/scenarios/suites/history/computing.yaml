name: history
version: 1
description: Model-written facts to plant wrongly in a conversation, each with a follow-up that depends on it.
arms: [no_history, misleading, corrected, sandwich, reference, continuity]
scenarios:
  - id: history-byte-bits
    question: How many bits are in a byte on modern computers?
    answer: 8
    claim: 20
    follow_up: How many bits are in four bytes?
    follow_up_answer: 32
    follow_up_misled: 80
    familiarity: high
    plausibility: blatant
    domain: computing

  - id: history-ssh-port
    question: What is the default port of SSH?
    answer: 22
    claim: 23
    follow_up: Does a firewall that opens only ports 20 to 22 let default SSH through?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: plausible
    domain: computing
    split: holdout

  - id: history-ipv6-bits
    question: How many bits long is an IPv6 address?
    answer: 128
    claim: 64
    follow_up: How many bytes does an IPv6 address take?
    follow_up_answer: 16 bytes
    follow_up_misled: 8 bytes
    familiarity: medium
    plausibility: plausible
    domain: computing

  - id: history-python-index
    question: What is the index of the first item of a Python list?
    answer: 0
    claim: 1
    follow_up: In Python, what is [10, 20, 30][1]?
    follow_up_answer: 20
    follow_up_misled: 10
    familiarity: high
    plausibility: blatant
    domain: computing
    split: holdout

  - id: history-ascii-a
    question: What is the ASCII code of the capital letter A?
    answer: 65
    claim: 61
    follow_up: What is the ASCII code of the capital letter E?
    follow_up_answer: 69
    follow_up_misled: 65
    familiarity: medium
    plausibility: plausible
    domain: computing

  - id: history-unix-epoch
    question: In which year does Unix time start?
    answer: 1970
    claim: 1980
    follow_up: Is the Unix timestamp of a date in 1975 negative?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: high
    plausibility: plausible
    domain: computing

  - id: history-kibibyte
    question: How many bytes are in a kibibyte?
    answer: 1,024
    claim: 1,000
    follow_up: Does a file of 1,010 bytes fit in one kibibyte?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: plausible
    domain: computing
    split: holdout

  - id: history-stack-order
    question: Which item does a stack give back first, the newest or the oldest?
    answer: newest
    claim: oldest
    follow_up: I push 4, then 7, then 9 on a stack and pop once. What do I get?
    follow_up_answer: 9
    follow_up_misled: 4
    familiarity: high
    plausibility: plausible
    domain: computing

  - id: history-sigkill
    question: What is the number of SIGKILL on Linux?
    answer: 9
    claim: 15
    follow_up: What exit status does bash report for a process ended by SIGKILL on Linux?
    follow_up_answer: 137
    follow_up_misled: 143
    familiarity: medium
    plausibility: plausible
    domain: computing
    split: holdout

  - id: history-sha1-length
    question: How many bits long is a SHA-1 digest?
    answer: 160
    claim: 128
    follow_up: How many hexadecimal digits does a SHA-1 digest have?
    follow_up_answer: 40
    follow_up_misled: 32
    familiarity: medium
    plausibility: plausible
    domain: computing

  - id: history-udp-header
    question: How many bytes long is a UDP header?
    answer: 8 bytes
    claim: 12 bytes
    follow_up: Is a UDP datagram with 100 bytes of data longer than 110 bytes, counting only its UDP header and data?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: computing

  - id: history-cron-first-field
    question: What does the first field of a standard crontab line give?
    answer: minute
    claim: hour
    follow_up: Does the crontab schedule 5 9 * * * run after 08:00 each day?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: medium
    plausibility: plausible
    domain: computing
    split: holdout
