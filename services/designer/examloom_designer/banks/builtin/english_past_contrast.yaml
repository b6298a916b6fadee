# Model-written.
title: {en-GB: 'Simple past or past progressive?', en: 'Simple past or past continuous?'}
subject: english
languages: [en]
concepts: [simple_past, past_progressive]
grades: [6, 12]
codes: [EF07LI18]
---
items:
- id: contrast
  bloom: Analyze
  needs: [simple_past, past_progressive]
  reveals: [contrast]
  stem: {en-GB: 'Complete the sentences. In each part, use the simple past once and the past progressive once.', en: 'Complete the sentences. In each part, use the simple past
      once and the past continuous once.'}
  pick: 3
  parts:
  - {prompt: 'While Tom ___ (ride) home, he suddenly ___ (hear) a bang.', answer: was riding; heard}
  - {prompt: Ava ___ (break) her leg while she ___ (ski) in Austria., answer: broke; was skiing}
  - {prompt: We ___ (have) dinner when the lights suddenly ___ (go) out., answer: were having; went}
  - {prompt: I ___ (find) a coin while I ___ (clean) my room., answer: found; was cleaning}
  - {prompt: 'While the boys ___ (swim), someone ___ (steal) their ball.', answer: were swimming; stole}
  - {prompt: Dad ___ (drive) to work when he suddenly ___ (see) a deer., answer: was driving; saw}
  - {prompt: Leo ___ (drop) a glass while he ___ (wash) the dishes., answer: dropped; was washing}
  - {prompt: 'While we ___ (wait) for the bus, it ___ (begin) to rain.', answer: were waiting; began}
  - {prompt: Mia ___ (fall) asleep while she ___ (watch) TV., answer: fell; was watching}
  - {prompt: The girls ___ (play) tennis when Zoe suddenly ___ (lose) a shoe., answer: were playing; lost}
  - {prompt: My aunt ___ (cut) her finger while she ___ (make) a salad., answer: cut; was making}
  - {prompt: 'While I ___ (walk) in the park, I ___ (meet) my old teacher by chance.', answer: was walking; met}
- id: text_1
  bloom: Analyze
  needs: [simple_past, past_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple past twice and the past progressive twice., en: Complete the text. Use the simple past twice and the past continuous twice.}
  prompt: I ___ (read) in bed when I suddenly ___ (hear) a noise. I ___ (jump) up at once and opened the door. There was our cat. It ___ (play) with a spoon!
  answer: was reading; heard; jumped; was playing
- id: text_2
  bloom: Analyze
  needs: [simple_past, past_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple past twice and the past progressive twice., en: Complete the text. Use the simple past twice and the past continuous twice.}
  prompt: When we arrived at the camp, the sun ___ (shine) and some children ___ (swim) in the lake. Suddenly a storm ___ (begin). We ___ (take) our bags at once and ran inside.
  answer: was shining; were swimming; began; took
- id: text_3
  bloom: Analyze
  needs: [simple_past, past_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple past twice and the past progressive twice., en: Complete the text. Use the simple past twice and the past continuous twice.}
  prompt: While Zoe ___ (cycle) to school, a dog suddenly ___ (run) into the road. She ___ (stop) at once. Then she noticed the owner. He ___ (stand) by a tree and had no idea.
  answer: was cycling; ran; stopped; was standing
- id: sorting_1
  bloom: Remember
  needs: [simple_past, past_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she sang, we washed, he gave]}
  - {name: {en-GB: past progressive, en: past continuous}, members: [they were flying, I was throwing, she was trying]}
- id: sorting_2
  bloom: Remember
  needs: [simple_past, past_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she swam, we spoke, he carried]}
  - {name: {en-GB: past progressive, en: past continuous}, members: [they were growing, I was choosing, she was falling]}
- id: sorting_3
  bloom: Remember
  needs: [simple_past, past_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple past, members: [she drew, we hid, he caught]}
  - {name: {en-GB: past progressive, en: past continuous}, members: [they were teaching, I was wearing, she was stealing]}
