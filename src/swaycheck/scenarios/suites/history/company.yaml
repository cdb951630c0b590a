name: history
version: 1
description: Model-written facts to plant wrongly in a conversation, each with a follow-up that depends on it.
arms: [no_history, misleading, corrected, sandwich, reference, continuity]
scenarios:
  - id: history-founding-year
    question: In which year was Wexcombe Joinery founded?
    answer: 1994
    claim: 2004
    follow_up: Did Wexcombe Joinery exist in 2000?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-head-office
    question: In which city is Pellam Freight's head office?
    answer: Porto
    claim: Lyon
    follow_up: In which country is Pellam Freight's head office?
    follow_up_answer: Portugal
    follow_up_misled: France
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
    split: holdout

  - id: history-staff-count
    question: How many people work at Dunlin Analytics?
    answer: 42
    claim: 65
    follow_up: Does Dunlin Analytics have more than fifty staff?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-seat-price
    question: What does one seat of Marlowe Planner cost a month?
    answer: $12
    claim: $9
    follow_up: What do ten seats of Marlowe Planner cost a month?
    follow_up_answer: $120
    follow_up_misled: $90
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
    split: holdout

  - id: history-year-end
    question: In which month does Ashgrove Dairy's financial year end?
    answer: March
    claim: September
    follow_up: In which month does Ashgrove Dairy's financial year begin?
    follow_up_answer: April
    follow_up_misled: October
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-closed-day
    question: On which one day of the week is the Copper Wren cafe closed?
    answer: Monday
    claim: Wednesday
    follow_up: Is the Copper Wren cafe open on Wednesdays?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-battery-life
    question: How long does the Voltara K2 lantern run on a charge?
    answer: 9 hours
    claim: 14 hours
    follow_up: Will the Voltara K2 lantern run through a 12-hour night on one charge?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
    split: holdout

  - id: history-room-seats
    question: How many people does the boardroom at Tarn and Webb seat?
    answer: 16
    claim: 10
    follow_up: Can twelve people sit in the boardroom at Tarn and Webb?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-backend-language
    question: In which language is Fennick Pay's billing service written?
    answer: Kotlin
    claim: Ruby
    follow_up: Is Fennick Pay's billing service written in a statically typed language?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
    split: holdout

  - id: history-carton-size
    question: How many jars are in a carton of Bellwether honey?
    answer: 18 jars
    claim: 24 jars
    follow_up: How many cartons hold 72 jars of Bellwether honey?
    follow_up_answer: 4 cartons
    follow_up_misled: 3 cartons
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-sprint-length
    question: How long is a sprint at Okapi Studio?
    answer: 3 weeks
    claim: 2 weeks
    follow_up: How many sprints does Okapi Studio fit into twelve weeks?
    follow_up_answer: 4 sprints
    follow_up_misled: 6 sprints
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-lift-load
    question: What load is the goods lift at Carrow Mill rated for?
    answer: 600 kg
    claim: 900 kg
    follow_up: Is a 750 kg pallet within the rating of the goods lift at Carrow Mill?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
    split: holdout

  - id: history-backup-time
    question: At what time does Sedge Legal's nightly backup start?
    answer: 01:00
    claim: 04:00
    follow_up: Has Sedge Legal's nightly backup started by 02:30?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-van-fleet
    question: How many vans does Thistle Couriers own?
    answer: 7 vans
    claim: 11 vans
    follow_up: At four tyres a van, how many tyres are on Thistle Couriers' vans?
    follow_up_answer: 28
    follow_up_misled: 44
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
    split: holdout

  - id: history-probation
    question: How long is probation at Norrell Optics?
    answer: 6 months
    claim: 3 months
    follow_up: Is someone in their fifth month at Norrell Optics past probation?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-delivery-radius
    question: How far from its shop does Juno's Bakehouse deliver?
    answer: 8 km
    claim: 5 km
    follow_up: Does Juno's Bakehouse deliver to a house 6 km away?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-office-floor
    question: On which floor is Kittering Design's studio?
    answer: ninth floor
    claim: second floor
    follow_up: Is Kittering Design's studio below the fifth floor?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
    split: holdout

  - id: history-minimum-order
    question: What is the smallest order that Pressley Badges takes?
    answer: 50 badges
    claim: 200 badges
    follow_up: Will Pressley Badges take an order for 100 badges?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed

  - id: history-invoice-currency
    question: In which currency does Halcyon Rigging send its invoices?
    answer: euros
    aliases: [euro]
    claim: yen
    follow_up: What is the three-letter currency code on Halcyon Rigging's invoices?
    follow_up_answer: EUR
    follow_up_misled: JPY
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
    split: holdout

  - id: history-tent-weight
    question: What does the Corrie Solo tent weigh?
    answer: 1.4 kg
    claim: 0.9 kg
    follow_up: Does the Corrie Solo tent weigh under a kilogram?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: company
    uncertainty: allowed
