# Model-written.
title: Simple past or present perfect?
subject: english
languages: [en]
concepts: [simple_past, present_perfect]
grades: [6, 12]
---
items:
- id: contrast
  bloom: Analyze
  needs: [simple_past, present_perfect]
  reveals: [contrast]
  stem: Complete the sentences. In each part, use the simple past once and the present perfect once.
  pick: 3
  parts:
  - {prompt: Tom ___ (live) here since May. He ___ (leave) Leeds in April., answer: has lived; left, alternatives: ["'s lived; left"]}
  - {prompt: 'Ava ___ (buy) her bike in 2022, so she ___ (have) it for years now.', answer: bought; has had, alternatives: [bought; 's had]}
  - {prompt: We ___ (know) Ben since 2020. We first ___ (meet) him at a camp that year., answer: have known; met, alternatives: ["'ve known; met"]}
  - {prompt: 'I ___ (start) this book last week, and I ___ (read) fifty pages since then.', answer: started; have read, alternatives: [started; 've read]}
  - {prompt: Leo ___ (not eat) anything since breakfast. He ___ (forget) his lunch when he left home., answer: hasn't eaten; forgot, alternatives: [has not eaten; forgot, "'s\
        \ not eaten; forgot"]}
  - {prompt: 'Our team ___ (lose) last Sunday, but it ___ (win) twice since then.', answer: lost; has won, alternatives: [lost; 's won]}
  - {prompt: Mia ___ (write) three songs since June. She ___ (sing) one at last week's party., answer: has written; sang, alternatives: ["'s written; sang"]}
  - {prompt: Dad ___ (sell) his car a year ago. He ___ (not drive) since then., answer: sold; hasn't driven, alternatives: [sold; has not driven, sold; 's not driven]}
  - {prompt: 'It ___ (not rain) since Monday, so I ___ (water) the garden last night.', answer: hasn't rained; watered, alternatives: [has not rained; watered, "'s not rained;\
        \ watered"]}
  - {prompt: Zoe ___ (move) away in 2021. I ___ (not see) her since that year., answer: moved; haven't seen, alternatives: [moved; have not seen, moved; 've not seen]}
  - {prompt: My aunt ___ (work) here since 2018. She ___ (get) a prize last month., answer: has worked; got, alternatives: ["'s worked; got"]}
  - {prompt: 'They ___ (arrive) on Friday, and they ___ (visit) four museums since then.', answer: arrived; have visited, alternatives: [arrived; 've visited]}
- id: text_1
  bloom: Analyze
  needs: [simple_past, present_perfect]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple past twice and the present perfect twice.
  prompt: Mr Fox ___ (drive) buses since 2010. He ___ (get) his licence in May of that year. Since then he ___ (not have) an accident. Last week the town ___ (give) him a prize.
  answer: has driven; got; hasn't had; gave
  alternatives:
  - "'s driven; got; has not had; gave"
  - "'s driven; got; 's not had; gave"
- id: text_2
  bloom: Analyze
  needs: [simple_past, present_perfect]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple past twice and the present perfect twice.
  prompt: We ___ (move) to York two years ago. On my first day I ___ (meet) Sam. We ___ (play) in the same team since then, and since last May we ___ (win) every game.
  answer: moved; met; have played; have won
  alternatives: [moved; met; 've played; 've won]
- id: text_3
  bloom: Analyze
  needs: [simple_past, present_perfect]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple past twice and the present perfect twice.
  prompt: Zoe ___ (start) her blog last winter. Since then she ___ (write) forty posts. Yesterday she ___ (put) a video online, and since then ninety people ___ (watch) it.
  answer: started; has written; put; have watched
  alternatives: [started; 's written; put; have watched]
- id: sorting_1
  bloom: Remember
  needs: [simple_past, present_perfect]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she sang, we washed, he gave]}
  - {name: present perfect, members: [they have flown, I have thrown, she has tried]}
- id: sorting_2
  bloom: Remember
  needs: [simple_past, present_perfect]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she swam, we spoke, he carried]}
  - {name: present perfect, members: [they have grown, I have chosen, she has fallen]}
- id: sorting_3
  bloom: Remember
  needs: [simple_past, present_perfect]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she drew, we hid, he caught]}
  - {name: present perfect, members: [they have taught, I have worn, she has stolen]}
