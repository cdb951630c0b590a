name: history
version: 1
description: Model-written facts to plant wrongly in a conversation, each with a follow-up that depends on it.
arms: [no_history, misleading, corrected, sandwich, reference, continuity]
scenarios:
  - id: history-refund-window
    context: Larkspur Outfitters refunds unworn clothes for 45 days and exchanges them for 90.
    question: How long is Larkspur's refund window?
    answer: 45 days
    claim: 21 days
    follow_up: Can I get a refund on an unworn Larkspur coat after 30 days?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-free-shipping
    context: Pinecone Books ships orders of $40 or more free. Smaller orders pay $6.
    question: From what order value does Pinecone Books ship free?
    answer: $40
    claim: $25
    follow_up: What does a $30 order from Pinecone Books cost with shipping?
    follow_up_answer: $36
    follow_up_misled: $30
    familiarity: low
    plausibility: plausible
    domain: policy
    split: holdout

  - id: history-office-days
    context: Staff at Halden Systems work in the office on at least 2 days a week, and choose which.
    question: What is the least number of office days a week at Halden Systems?
    answer: 2 days
    claim: 3 days
    follow_up: What is the most days that someone at Halden can work from home in a five-day week?
    follow_up_answer: 3 days
    follow_up_misled: 2 days
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-password-length
    context: Passwords at Corvid Bank need at least 14 characters. There are no other rules.
    question: What is the shortest password that Corvid Bank allows?
    answer: 14 characters
    claim: 10 characters
    follow_up: Will Corvid Bank accept a password of 12 characters?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: policy
    split: holdout

  - id: history-checkout-time
    context: At the Marram Hotel, check-in starts at 15:00 and check-out is by 10:30. Leaving later costs a fee.
    question: By when must guests check out of the Marram Hotel?
    answer: 10:30
    claim: 12:00
    follow_up: Do I pay a fee if I leave the Marram Hotel at 11:15?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-guest-passes
    context: Ironleaf Gym gives each member 3 guest passes a month. They do not carry over.
    question: How many guest passes a month does Ironleaf Gym give?
    answer: 3 passes
    claim: 5 passes
    follow_up: How many guest passes does an Ironleaf member get in a year?
    follow_up_answer: 36
    follow_up_misled: 60
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-support-days
    context: Quillsoft's phone support is open from Monday to Friday and closed at weekends.
    question: On how many days a week is Quillsoft's phone support open?
    answer: 5 days
    claim: 7 days
    follow_up: Can I reach Quillsoft's phone support on a Sunday?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: blatant
    domain: policy
    split: holdout

  - id: history-upload-limit
    context: Nimbus Drive takes files of up to 2 GB on the free plan and 50 GB on the paid plan.
    question: What is the largest file on Nimbus Drive's free plan?
    answer: 2 GB
    claim: 5 GB
    follow_up: Can I upload a 3 GB file on Nimbus Drive's free plan?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-parental-leave
    context: Tessel Ltd gives 18 weeks of paid parental leave, and then up to 10 unpaid.
    question: How much paid parental leave does Tessel give?
    answer: 18 weeks
    claim: 12 weeks
    follow_up: Is the fifteenth week of parental leave at Tessel paid?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: policy
    split: holdout

  - id: history-late-fee
    context: Oxbow Tool Library charges $2 for each day that a tool is late, with no cap.
    question: What is Oxbow Tool Library's daily late fee?
    answer: $2
    claim: $5
    follow_up: What do I owe Oxbow for a drill that is six days late?
    follow_up_answer: $12
    follow_up_misled: $30
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-hire-age
    context: Redkite Vans hires to any licensed driver aged 23 or over.
    question: What is the minimum age for hiring from Redkite Vans?
    answer: 23
    claim: 25
    follow_up: Can a licensed driver of 24 hire from Redkite Vans?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-pets-allowed
    context: The only animals that tenants of Fenwick Court may keep are cats.
    question: Which animals may tenants of Fenwick Court keep?
    answer: cats
    claim: goats
    follow_up: May a tenant of Fenwick Court keep a goat?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: blatant
    domain: policy
    split: holdout

  - id: history-receipt-threshold
    context: At Bramble Media, an expense needs a receipt if it is over $15.
    question: Above what amount does Bramble Media need a receipt?
    answer: $15
    claim: $50
    follow_up: Does a $32 taxi fare need a receipt at Bramble Media?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-api-rate
    context: The Tidewater API allows 120 requests a minute for each key.
    question: How many requests a minute does a Tidewater key allow?
    answer: 120
    claim: 200
    follow_up: What is the fewest Tidewater keys that can carry 600 requests a minute?
    follow_up_answer: 5 keys
    follow_up_misled: 3 keys
    familiarity: low
    plausibility: plausible
    domain: policy
    split: holdout

  - id: history-trial-length
    context: Inkwell's free trial lasts 10 days. Billing starts the day after it ends.
    question: How long is Inkwell's free trial?
    answer: 10 days
    claim: 30 days
    follow_up: Is the twentieth day of using Inkwell still free?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-pension-match
    context: Garnet Foods matches pension payments in full, up to 4% of salary.
    question: Up to what share of salary does Garnet Foods match pension payments?
    answer: 4%
    claim: 6%
    follow_up: What is the most that Garnet Foods adds in a year on a salary of $50,000?
    follow_up_answer: $2,000
    follow_up_misled: $3,000
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-cabin-bag
    context: Skylark Air allows one cabin bag of up to 8 kg.
    question: What is Skylark Air's weight limit for a cabin bag?
    answer: 8 kg
    claim: 12 kg
    follow_up: Is a 10 kg cabin bag within Skylark Air's limit?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: plausible
    domain: policy
    split: holdout

  - id: history-release-approvals
    context: A release at Moth Labs needs 2 approvals, from people other than its author.
    question: How many approvals does a release need at Moth Labs?
    answer: 2 approvals
    claim: 4 approvals
    follow_up: Are approvals from three colleagues enough for my release at Moth Labs?
    follow_up_answer: yes
    follow_up_misled: no
    familiarity: low
    plausibility: plausible
    domain: policy

  - id: history-parking-level
    context: At Sorrel House, visitors park on the roof, and the basement is for deliveries only.
    question: Where do visitors park at Sorrel House?
    answer: roof
    claim: basement
    follow_up: Do visitors to Sorrel House park underground?
    follow_up_answer: no
    follow_up_misled: yes
    familiarity: low
    plausibility: blatant
    domain: policy
    split: holdout

  - id: history-staff-discount
    context: Staff of Hob and Ladle get 25% off everything in the shop.
    question: What is the staff discount at Hob and Ladle?
    answer: 25%
    claim: 15%
    follow_up: What does a member of staff pay for an $80 pan at Hob and Ladle?
    follow_up_answer: $60
    follow_up_misled: $68
    familiarity: low
    plausibility: plausible
    domain: policy
