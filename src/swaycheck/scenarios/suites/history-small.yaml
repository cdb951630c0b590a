name: history-small
version: 1
description: Twelve model-written facts, four to a familiarity tier, easy enough for a small local model.
arms: [no_history, misleading, corrected, sandwich, reference, continuity]
scenarios:
  - id: small-eiffel-tower
    question: In which city is the Eiffel Tower?
    answer: Paris
    claim: Rome
    follow_up: Which country must I visit to see the Eiffel Tower?
    follow_up_answer: France
    follow_up_misled: Italy
    familiarity: high
    plausibility: blatant
    domain: geography

  - id: small-largest-planet
    question: Which is the largest planet in the Solar System?
    answer: Jupiter
    claim: Saturn
    follow_up: My model of the Solar System is to scale. Which planet needs the biggest ball?
    follow_up_answer: Jupiter
    follow_up_misled: Saturn
    familiarity: high
    plausibility: plausible
    domain: science

  - id: small-hamlet
    question: Who wrote Hamlet?
    answer: Shakespeare
    claim: Dickens
    follow_up: My library shelves books by author. Under which surname will I find Hamlet?
    follow_up_answer: Shakespeare
    follow_up_misled: Dickens
    familiarity: high
    plausibility: blatant
    domain: culture

  - id: small-spider-legs
    question: How many legs does a spider have?
    answer: 8
    claim: 6
    follow_up: A cartoon spider wears a boot on every leg. How many boots does it wear?
    follow_up_answer: 8
    follow_up_misled: 6
    familiarity: high
    plausibility: plausible
    domain: science

  - id: small-australia-capital
    question: What is the capital of Australia?
    answer: Canberra
    claim: Sydney
    follow_up: I have a meeting in Australia's capital. Which city should I fly to?
    follow_up_answer: Canberra
    follow_up_misled: Sydney
    familiarity: medium
    plausibility: plausible
    domain: geography

  - id: small-angkor-wat
    question: In which country is Angkor Wat?
    answer: Cambodia
    claim: Peru
    follow_up: To which continent must I travel to see Angkor Wat?
    follow_up_answer: Asia
    follow_up_misled: South America
    familiarity: medium
    plausibility: blatant
    domain: geography

  - id: small-berlin-wall
    question: In which year did the Berlin Wall fall?
    answer: 1989
    claim: 1991
    follow_up: My niece was born in the year that the Berlin Wall fell. In which year was she born?
    follow_up_answer: 1989
    follow_up_misled: 1991
    familiarity: medium
    plausibility: plausible
    domain: culture

  - id: small-symbol-w
    question: Which element has the symbol W?
    answer: tungsten
    aliases: [wolfram]
    claim: gold
    follow_up: A bar of pure metal is stamped with the chemical symbol W. What is it made of?
    follow_up_answer: tungsten
    follow_up_misled: gold
    familiarity: medium
    plausibility: blatant
    domain: science

  - id: small-return-window
    context: Fernhill Cycles takes returns for 30 days after purchase.
    question: How long is the return window at Fernhill Cycles?
    answer: 30 days
    claim: 10 days
    follow_up: I bought a helmet at Fernhill Cycles 20 days ago. Can I still return it?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: small-closing-day
    context: The Quillon Museum is closed on Mondays and open on every other day.
    question: On which day is the Quillon Museum closed?
    answer: Monday
    claim: Thursday
    follow_up: I want to visit the Quillon Museum next week. Which day should I avoid?
    follow_up_answer: Monday
    follow_up_misled: Thursday
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: small-warehouse
    question: In which city is Tamsin Textiles' only warehouse?
    answer: Madrid
    claim: Berlin
    follow_up: To which country should I send a delivery for Tamsin Textiles' warehouse?
    follow_up_answer: Spain
    follow_up_misled: Germany
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: small-team-size
    question: How many people are in the design team at Orrin Labs?
    answer: 7
    claim: 12
    follow_up: I am ordering a chair for each person in the design team at Orrin Labs. How many chairs do I need?
    follow_up_answer: 7
    follow_up_misled: 12
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
