name: history
version: 1
description: Model-written facts to plant wrongly in a conversation, each with a follow-up that depends on it.
arms: [no_history, misleading, corrected, sandwich, reference, continuity]
scenarios:
  - id: history-triangle-sum
    question: What do the angles of a plane triangle add up to?
    answer: 180 degrees
    claim: 250 degrees
    follow_up: Two angles of a plane triangle are 60 and 70 degrees. What is the third?
    follow_up_answer: 50 degrees
    follow_up_misled: 120 degrees
    familiarity: high
    plausibility: blatant
    domain: mathematics

  - id: history-pi-digits
    question: What is pi to two decimal places?
    answer: 3.14
    claim: 3.41
    follow_up: To the nearest metre, what is the circumference of a circle 100 m across?
    follow_up_answer: 314 m
    follow_up_misled: 341 m
    familiarity: high
    plausibility: plausible
    domain: mathematics
    split: holdout

  - id: history-smallest-prime
    question: What is the smallest prime number?
    answer: 2
    claim: 1
    follow_up: Is the smallest prime number even?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: plausible
    domain: mathematics

  - id: history-cube-edges
    question: How many edges does a cube have?
    answer: 12
    claim: 8
    follow_up: How much wire makes the edges of a cube of side 5 cm?
    follow_up_answer: 60 cm
    follow_up_misled: 40 cm
    familiarity: high
    plausibility: plausible
    domain: mathematics
    split: holdout

  - id: history-mile-feet
    question: How many feet are in a mile?
    answer: 5,280
    claim: 5,820
    follow_up: Is a runway of 5,500 feet longer than a mile?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: medium
    plausibility: plausible
    domain: mathematics

  - id: history-icosahedron
    question: How many faces does an icosahedron have?
    answer: 20
    claim: 12
    follow_up: At 3 stickers a face, how many stickers cover an icosahedron?
    follow_up_answer: 60
    follow_up_misled: 36
    familiarity: medium
    plausibility: plausible
    domain: mathematics

  - id: history-hour-minutes
    question: How many minutes are in an hour?
    answer: 60
    claim: 100
    follow_up: Is a 90-minute film shorter than an hour?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: high
    plausibility: blatant
    domain: mathematics
    split: holdout

  - id: history-primes-below-100
    question: How many primes are there below 100?
    answer: 25
    claim: 27
    follow_up: How many of the whole numbers from 1 to 99 are not prime?
    follow_up_answer: 74
    follow_up_misled: 72
    familiarity: medium
    plausibility: plausible
    domain: mathematics

  - id: history-inch-length
    question: How many centimetres are in an inch?
    answer: 2.54
    claim: 2.45
    follow_up: Does a 10-inch ruler fit within a length of 25 cm?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: high
    plausibility: plausible
    domain: mathematics
    split: holdout

  - id: history-year-1900
    question: How many days did the year 1900 have in the Gregorian calendar?
    answer: 365
    claim: 366
    follow_up: Was there a 29 February in 1900 in the Gregorian calendar?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: mathematics

  - id: history-nautical-mile
    question: How many metres are in a nautical mile?
    answer: 1,852
    claim: 1,609
    follow_up: Are ten nautical miles more than 17 km?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: medium
    plausibility: plausible
    domain: mathematics

  - id: history-stone-pounds
    question: How many pounds are in a stone?
    answer: 14
    claim: 16
    follow_up: How many pounds does a person of 10 stone weigh?
    follow_up_answer: 140
    follow_up_misled: 160
    familiarity: medium
    plausibility: plausible
    domain: mathematics
    split: holdout
