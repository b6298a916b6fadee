# Model-written.
title: Simple present or simple past?
subject: english
languages: [en]
concepts: [simple_present, simple_past]
grades: [5, 12]
---
items:
- id: contrast
  bloom: Analyze
  needs: [simple_present, simple_past]
  reveals: [contrast]
  stem: Complete the sentences. In each part, use the simple present once and the simple past once.
  pick: 3
  parts:
  - {prompt: 'Tom usually ___ (walk) to school, but yesterday he ___ (take) the bus.', answer: walks; took}
  - {prompt: Last week Ava ___ (buy) a guitar. Now she ___ (play) it every day., answer: bought; plays}
  - {prompt: These days we ___ (live) in York. We ___ (move) here two years ago., answer: live; moved}
  - {prompt: It ___ (snow) last Monday. That never ___ (happen) here in April., answer: snowed; happens}
  - {prompt: 'Leo ___ (not like) fish, so last night he ___ (eat) only the rice.', answer: doesn't like; ate, alternatives: [does not like; ate]}
  - {prompt: 'I ___ (lose) my cap yesterday, so now I ___ (need) a new one.', answer: lost; need}
  - {prompt: Dad ___ (go) running every day now. He ___ (start) a month ago., answer: goes; started}
  - {prompt: 'Mia ___ (not come) yesterday, but she normally ___ (visit) us on Sundays.', answer: didn't come; visits, alternatives: [did not come; visits]}
  - {prompt: 'The shop ___ (close) at six these days, but last year it ___ (stay) open until eight.', answer: closes; stayed}
  - {prompt: 'Zoe ___ (meet) Ben in 2021, and she still ___ (write) to him every week.', answer: met; writes}
  - {prompt: 'My aunt ___ (teach) music now, but ten years ago she ___ (work) in a bank.', answer: teaches; worked}
  - {prompt: We ___ (see) a fox last night. Foxes often ___ (come) into our garden these days., answer: saw; come}
- id: text_1
  bloom: Analyze
  needs: [simple_present, simple_past]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple present twice and the simple past twice.
  prompt: Mr Fox is a bus driver, and he always ___ (start) work at six. But yesterday he ___ (not hear) his alarm, and he ___ (come) an hour late. Now he ___ (have) two alarm
    clocks.
  answer: starts; didn't hear; came; has
  alternatives: [starts; did not hear; came; has]
- id: text_2
  bloom: Analyze
  needs: [simple_present, simple_past]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple present twice and the simple past twice.
  prompt: Last summer we ___ (fly) to Ireland. On that trip my sister ___ (ride) a horse for the first time. Now she ___ (want) a pony, and these days she ___ (talk) about
    nothing else.
  answer: flew; rode; wants; talks
- id: text_3
  bloom: Analyze
  needs: [simple_present, simple_past]
  reveals: [mixed_text]
  stem: Complete the text. Use the simple present twice and the simple past twice.
  prompt: These days Zoe ___ (train) every afternoon. Last Sunday she ___ (run) in a race and ___ (win) a medal. Now it ___ (hang) over her bed.
  answer: trains; ran; won; hangs
- id: sorting_1
  bloom: Remember
  needs: [simple_present, simple_past]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she sings, we wash, he gives]}
  - {name: simple past, members: [they flew, I threw, she tried]}
- id: sorting_2
  bloom: Remember
  needs: [simple_present, simple_past]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she swims, we speak, he carries]}
  - {name: simple past, members: [they grew, I chose, she fell]}
- id: sorting_3
  bloom: Remember
  needs: [simple_present, simple_past]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she draws, we hide, he catches]}
  - {name: simple past, members: [they taught, I wore, she stole]}
