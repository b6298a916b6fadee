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
  reveals: [contrast]
  stem: Complete the sentences. In each part, use the simple past once and the past perfect once. Show which action came first.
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
- id: text_1
  bloom: Analyze
  needs: [simple_past, past_perfect]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple past twice and the past perfect twice. Show which action came first.
  prompt: 'At the airport Mr Fox ___ (open) his bag and ___ (get) a shock: no passport! He ___ (leave) it at home. The night before, he ___ (put) it in another jacket.'
  answer: opened; got; had left; had put
  alternatives: [opened; got; 'd left; 'd put]
- id: text_2
  bloom: Analyze
  needs: [simple_past, past_perfect]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple past twice and the past perfect twice. Show which action came first.
  prompt: On Monday I ___ (walk) into class and ___ (see) the test papers. Oh no! I ___ (not study) the day before, because I ___ (write) down the wrong date.
  answer: walked; saw; hadn't studied; had written
  alternatives: [walked; saw; had not studied; 'd written, walked; saw; 'd not studied; 'd written]
- id: text_3
  bloom: Analyze
  needs: [simple_past, past_perfect]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple past twice and the past perfect twice. Show which action came first.
  prompt: 'Last Friday Zoe ___ (go) on stage and ___ (play) her song perfectly. No wonder: she ___ (take) lessons for years, and she ___ (study) every note weeks before.'
  answer: went; played; had taken; had studied
  alternatives: [went; played; 'd taken; 'd studied]
- id: sorting_1
  bloom: Remember
  needs: [simple_past, past_perfect]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she sang, we washed, he gave]}
  - {name: past perfect, members: [they had flown, I had thrown, she had tried]}
- id: sorting_2
  bloom: Remember
  needs: [simple_past, past_perfect]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she swam, we spoke, he carried]}
  - {name: past perfect, members: [they had grown, I had chosen, she had fallen]}
- id: sorting_3
  bloom: Remember
  needs: [simple_past, past_perfect]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she drew, we hid, he caught]}
  - {name: past perfect, members: [they had taught, I had worn, she had stolen]}
