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
  reveals: [past_contrast]
  stem: {en-GB: 'Complete the sentences. In each line, use the simple past once and the past progressive once.', en: 'Complete the sentences. In each line, use the simple past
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
