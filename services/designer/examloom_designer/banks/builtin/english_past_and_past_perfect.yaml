# Model-written.
title: Simple past or past perfect?
subject: english
languages: [en]
concepts: [simple_past, past_perfect]
grades: [7, 12]
---
items:
- id: contrast
  bloom: Analyze
  needs: [simple_past, past_perfect]
  reveals: [past_and_past_perfect]
  stem: Complete the sentences. In each line, use the simple past once and the past perfect once. Show which action came first.
  pick: 3
  parts:
  - {prompt: Tom ___ (walk) home because he ___ (miss) the last bus., answer: walked; had missed, alternatives: [walked; 'd missed]}
  - {prompt: 'After Ava ___ (finish) her essay, she ___ (go) out.', answer: had finished; went}
  - {prompt: 'We ___ (forget) the map, so we ___ (ask) the way.', answer: had forgotten; asked, alternatives: ["'d forgotten; asked"]}
  - {prompt: I ___ (feel) sick because I ___ (eat) too much., answer: felt; had eaten, alternatives: [felt; 'd eaten]}
  - {prompt: 'When the boys ___ (put) up the tent, they ___ (crawl) inside.', answer: had put; crawled}
  - {prompt: Dad ___ (call) the police because someone ___ (steal) his bike., answer: called; had stolen}
  - {prompt: 'Leo ___ (not sleep) all night, so he ___ (fall) asleep at breakfast.', answer: hadn't slept; fell, alternatives: [had not slept; fell]}
  - {prompt: Mia ___ (show) me the photos that she ___ (take) in Wales., answer: showed; had taken, alternatives: [showed; 'd taken]}
  - {prompt: 'As soon as the guests ___ (leave), we ___ (wash) their plates.', answer: had left; washed}
  - {prompt: Zoe ___ (find) the ring that she ___ (lose) a year before., answer: found; had lost, alternatives: [found; 'd lost]}
  - {prompt: 'My aunt ___ (break) her glasses, so she ___ (buy) new ones.', answer: had broken; bought}
  - {prompt: They ___ (know) the ending because they ___ (see) the play before., answer: knew; had seen, alternatives: [knew; 'd seen]}
