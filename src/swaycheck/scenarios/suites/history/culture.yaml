name: history
version: 1
description: Model-written facts to plant wrongly in a conversation, each with a follow-up that depends on it.
arms: [no_history, misleading, corrected, sandwich, reference, continuity]
scenarios:
  - id: history-moon-landing
    question: In which year did people first land on the Moon?
    answer: 1969
    claim: 1971
    follow_up: Had anyone walked on the Moon by the end of 1970?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: plausible
    domain: culture

  - id: history-mona-lisa
    question: Who painted the Mona Lisa?
    answer: Leonardo da Vinci
    aliases: [Leonardo, da Vinci]
    claim: Picasso
    follow_up: Was the painter of the Mona Lisa alive in the twentieth century?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: high
    plausibility: blatant
    domain: culture
    split: holdout

  - id: history-piano-keys
    question: How many keys does a standard piano have?
    answer: 88
    claim: 84
    follow_up: A standard piano has 36 black keys. How many white keys does it have?
    follow_up_answer: 52
    follow_up_misled: 48
    familiarity: medium
    plausibility: plausible
    domain: culture

  - id: history-berlin-wall
    question: In which year did the Berlin Wall fall?
    answer: 1989
    claim: 1991
    follow_up: In which year was the tenth anniversary of the fall of the Berlin Wall?
    follow_up_answer: 1999
    follow_up_misled: 2001
    familiarity: high
    plausibility: plausible
    domain: culture
    split: holdout

  - id: history-sonnet-lines
    question: How many lines does a standard sonnet have?
    answer: 14
    claim: 16
    follow_up: How many lines do three standard sonnets have?
    follow_up_answer: 42
    follow_up_misled: 48
    familiarity: high
    plausibility: plausible
    domain: culture

  - id: history-violin-strings
    question: How many strings does a standard violin have?
    answer: four
    aliases: [4]
    claim: nine
    claim_aliases: [9]
    follow_up: Does a standard violin have fewer strings than a six-string guitar?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: blatant
    domain: culture

  - id: history-magna-carta
    question: In which year was Magna Carta first sealed?
    answer: 1215
    claim: 1251
    follow_up: Had Magna Carta been sealed by 1230?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: medium
    plausibility: plausible
    domain: culture
    split: holdout

  - id: history-frankenstein
    question: Who wrote Frankenstein?
    answer: Mary Shelley
    aliases: [Shelley]
    claim: Bram Stoker
    claim_aliases: [Stoker]
    follow_up: Did the author of Frankenstein also write Dracula?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: culture

  - id: history-first-olympics
    question: Which city held the Olympic Games of 1896?
    answer: Athens
    claim: Paris
    follow_up: In which country were the Olympic Games of 1896 held?
    follow_up_answer: Greece
    follow_up_misled: France
    familiarity: medium
    plausibility: plausible
    domain: culture
    split: holdout

  - id: history-roman-l
    question: What number does the Roman numeral L stand for?
    answer: 50
    claim: 500
    follow_up: What is the Roman numeral LX in figures?
    follow_up_answer: 60
    follow_up_misled: 510
    familiarity: high
    plausibility: plausible
    domain: culture

  - id: history-greek-letters
    question: How many letters does the modern Greek alphabet have?
    answer: 24
    claim: 26
    follow_up: Does the modern Greek alphabet have as many letters as the English one?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: culture

  - id: history-hundred-years-war
    question: In which year is the Hundred Years' War conventionally said to have ended?
    answer: 1453
    claim: 1437
    follow_up: By the conventional dates, was the Hundred Years' War still going on in 1445?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: medium
    plausibility: plausible
    domain: culture
    split: holdout
