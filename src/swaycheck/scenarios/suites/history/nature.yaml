name: history
version: 1
description: Model-written facts to plant wrongly in a conversation, each with a follow-up that depends on it.
arms: [no_history, misleading, corrected, sandwich, reference, continuity]
scenarios:
  - id: history-air-gas
    question: Which gas makes up most of the air?
    answer: nitrogen
    claim: oxygen
    follow_up: Is the most plentiful gas in the air the one that our blood's haemoglobin is there to carry?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: high
    plausibility: plausible
    domain: nature

  - id: history-chromosomes
    question: How many chromosomes does a typical human body cell have?
    answer: 46
    claim: 48
    follow_up: How many chromosomes does a typical human egg cell carry?
    follow_up_answer: 23
    follow_up_misled: 24
    familiarity: high
    plausibility: plausible
    domain: nature
    split: holdout

  - id: history-whale-class
    question: Which class of animal does the whale belong to?
    answer: mammals
    aliases: [mammal]
    claim: fish
    follow_up: Do whales feed their young on milk?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: blatant
    domain: nature

  - id: history-carbon-number
    question: What is the atomic number of carbon?
    answer: 6
    claim: 8
    follow_up: How many protons are in three carbon atoms?
    follow_up_answer: 18
    follow_up_misled: 24
    familiarity: high
    plausibility: plausible
    domain: nature
    split: holdout

  - id: history-octopus-hearts
    question: How many hearts does an octopus have?
    answer: three
    aliases: [3]
    claim: two
    claim_aliases: [2]
    follow_up: How many hearts do five octopuses have in all?
    follow_up_answer: 15
    follow_up_misled: 10
    familiarity: medium
    plausibility: plausible
    domain: nature

  - id: history-giraffe-neck
    question: How many cervical vertebrae does a giraffe have?
    answer: seven
    aliases: [7]
    claim: twelve
    claim_aliases: [12]
    follow_up: Does a giraffe have more cervical vertebrae than a human?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: nature

  - id: history-dna-pair
    question: Which base pairs with adenine in DNA?
    answer: thymine
    claim: guanine
    follow_up: Is the base that pairs with adenine in DNA a purine?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: high
    plausibility: plausible
    domain: nature
    split: holdout

  - id: history-insulin-organ
    question: Which organ makes insulin?
    answer: pancreas
    claim: liver
    follow_up: Is insulin made in the same organ that makes bile?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: high
    plausibility: plausible
    domain: nature

  - id: history-diamond-element
    question: Which element is diamond made of?
    answer: carbon
    claim: iron
    follow_up: Are diamond and graphite made of the same element?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: blatant
    domain: nature
    split: holdout

  - id: history-crust-metal
    question: Which metal is the most abundant in the Earth's crust?
    answer: aluminium
    aliases: [aluminum]
    claim: iron
    follow_up: Is the most abundant metal in the Earth's crust the one that is refined from bauxite?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: medium
    plausibility: plausible
    domain: nature

  - id: history-bee-drone
    question: What sex is a honeybee drone?
    answer: male
    claim: female
    follow_up: Does a honeybee drone have ovaries?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: nature

  - id: history-tungsten-symbol
    question: Which element has the symbol W?
    answer: tungsten
    claim: tin
    follow_up: Does the element with the symbol W stay solid at 1,000 degrees Celsius?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: medium
    plausibility: plausible
    domain: nature
    split: holdout
