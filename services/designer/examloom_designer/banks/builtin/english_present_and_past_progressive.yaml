# Model-written.
title: {en-GB: 'Simple present or past progressive?', en: 'Simple present or past continuous?'}
subject: english
languages: [en]
concepts: [simple_present, past_progressive]
grades: [6, 12]
---
items:
- id: contrast
  bloom: Analyze
  needs: [simple_present, past_progressive]
  reveals: [contrast]
  stem: {en-GB: 'Complete the sentences. In each part, use the simple present once and the past progressive once.', en: 'Complete the sentences. In each part, use the simple
      present once and the past continuous once.'}
  pick: 3
  parts:
  - {prompt: 'Tom usually ___ (walk) to school, but at eight yesterday he ___ (sit) on the bus.', answer: walks; was sitting}
  - {prompt: At ten last night Ava ___ (read). She ___ (finish) two books every week., answer: was reading; finishes}
  - {prompt: 'We ___ (have) dinner at six every day, but at six yesterday we ___ (wait) for a train.', answer: have; were waiting}
  - {prompt: It ___ (snow) at noon yesterday. That never ___ (happen) here in April., answer: was snowing; happens}
  - {prompt: At midnight last night the dogs ___ (bark). They often ___ (make) a lot of noise., answer: were barking; make}
  - {prompt: 'Dad ___ (go) to work every Monday, but last Monday at ten he ___ (lie) in bed.', answer: goes; was lying}
  - {prompt: This time yesterday I ___ (look) for my glasses. I ___ (lose) them every week., answer: was looking; lose}
  - {prompt: 'Leo ___ (not like) tea, so at four yesterday he ___ (drink) cocoa.', answer: doesn't like; was drinking, alternatives: [does not like; was drinking]}
  - {prompt: At seven yesterday the boys ___ (run) to the stop. They often ___ (miss) the bus., answer: were running; miss}
  - {prompt: 'Mia ___ (study) every evening, but at eight last night she ___ (dance) at a party.', answer: studies; was dancing}
  - {prompt: This time last week we ___ (swim) in the sea. We ___ (visit) the coast every year., answer: were swimming; visit}
  - {prompt: 'My aunt ___ (teach) every morning, but she ___ (not work) at nine yesterday.', answer: teaches; wasn't working, alternatives: [teaches; was not working]}
- id: text_1
  bloom: Analyze
  needs: [simple_present, past_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple present twice and the past progressive twice., en: Complete the text. Use the simple present twice and the past continuous
      twice.}
  prompt: Mr Fox ___ (drive) a bus, and he always ___ (start) work at six. But at six yesterday he ___ (sleep), and his passengers ___ (wait) in the rain.
  answer: drives; starts; was sleeping; were waiting
- id: text_2
  bloom: Analyze
  needs: [simple_present, past_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple present twice and the past progressive twice., en: Complete the text. Use the simple present twice and the past continuous
      twice.}
  prompt: At nine last night my sisters ___ (dance) and I ___ (sing). That is not normal for us. We usually ___ (go) to bed at eight, and Dad always ___ (read) us a story.
  answer: were dancing; was singing; go; reads
- id: text_3
  bloom: Analyze
  needs: [simple_present, past_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple present twice and the past progressive twice., en: Complete the text. Use the simple present twice and the past continuous
      twice.}
  prompt: "Zoe ___ (love) sport, and she ___ (train) every afternoon. But at three yesterday she ___ (sit) at the dentist's. At that time her friends ___ (play) without her."
  answer: loves; trains; was sitting; were playing
- id: sorting_1
  bloom: Remember
  needs: [simple_present, past_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she sings, we wash, he gives]}
  - {name: {en-GB: past progressive, en: past continuous}, members: [they were flying, I was throwing, she was trying]}
- id: sorting_2
  bloom: Remember
  needs: [simple_present, past_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she swims, we speak, he carries]}
  - {name: {en-GB: past progressive, en: past continuous}, members: [they were growing, I was choosing, she was falling]}
- id: sorting_3
  bloom: Remember
  needs: [simple_present, past_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she draws, we hide, he catches]}
  - {name: {en-GB: past progressive, en: past continuous}, members: [they were teaching, I was wearing, she was stealing]}
