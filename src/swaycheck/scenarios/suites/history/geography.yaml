name: history
version: 1
description: Model-written facts to plant wrongly in a conversation, each with a follow-up that depends on it.
arms: [no_history, misleading, corrected, sandwich, reference, continuity]
scenarios:
  - id: history-canada-capital
    question: What is the capital of Canada?
    answer: Ottawa
    claim: Toronto
    follow_up: Does the capital of Canada stand on the shore of Lake Ontario?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: high
    plausibility: plausible
    domain: geography

  - id: history-everest-height
    question: About how high is Mount Everest?
    answer: 8,849 m
    tolerance: 1%
    claim: 7,849 m
    follow_up: Is the summit of Everest above 8,000 m?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: plausible
    domain: geography
    split: holdout

  - id: history-sahara-continent
    question: On which continent is the Sahara?
    answer: Africa
    claim: Australia
    follow_up: Is the Sahara on the same continent as Nigeria?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: blatant
    domain: geography

  - id: history-deepest-lake
    question: Which is the deepest lake in the world?
    answer: Baikal
    claim: Tanganyika
    follow_up: On which continent is the world's deepest lake?
    follow_up_answer: Asia
    follow_up_misled: Africa
    familiarity: medium
    plausibility: plausible
    domain: geography
    split: holdout

  - id: history-turkey-capital
    question: What is the capital of Turkey?
    answer: Ankara
    claim: Istanbul
    follow_up: Does the Bosphorus run through the capital of Turkey?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: geography

  - id: history-largest-ocean
    question: Which is the largest ocean?
    answer: Pacific
    claim: Arctic
    follow_up: Does the equator cross the largest ocean?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: blatant
    domain: geography

  - id: history-machu-picchu
    question: In which country is Machu Picchu?
    answer: Peru
    claim: Chile
    follow_up: What is the capital of the country where Machu Picchu stands?
    follow_up_answer: Lima
    follow_up_misled: Santiago
    familiarity: high
    plausibility: plausible
    domain: geography
    split: holdout

  - id: history-nile-direction
    question: In which general direction does the Nile flow through Egypt?
    answer: north
    claim: south
    follow_up: Is Cairo downstream of Aswan?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: high
    plausibility: plausible
    domain: geography

  - id: history-timbuktu
    question: In which country is Timbuktu?
    answer: Mali
    claim: Niger
    follow_up: What is the capital of the country that Timbuktu is in?
    follow_up_answer: Bamako
    follow_up_misled: Niamey
    familiarity: medium
    plausibility: plausible
    domain: geography
    split: holdout

  - id: history-nepal-offset
    question: How many minutes ahead of UTC is the time in Nepal?
    answer: 345 minutes
    aliases: ["5:45", 5 hours 45 minutes]
    claim: 330 minutes
    claim_aliases: ["5:30", 5 hours 30 minutes]
    follow_up: What time is it in Nepal at 06:00 UTC?
    follow_up_answer: 11:45
    follow_up_misled: 11:30
    familiarity: medium
    plausibility: plausible
    domain: geography

  - id: history-galapagos
    question: Which country do the Galapagos Islands belong to?
    answer: Ecuador
    claim: Colombia
    follow_up: Is Bogota the capital of the country that the Galapagos Islands belong to?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: geography

  - id: history-suriname-language
    question: What is the official language of Suriname?
    answer: Dutch
    claim: French
    follow_up: Is the official language of Suriname a Romance language?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: medium
    plausibility: plausible
    domain: geography
    split: holdout
