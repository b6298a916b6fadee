# Model-written.
title: {en-GB: 'Simple present or present progressive?', en: 'Simple present or present continuous?'}
subject: english
languages: [en]
concepts: [simple_present, present_progressive]
grades: [5, 12]
codes: [EF06LI19, EF06LI20]
---
items:
- id: contrast
  bloom: Analyze
  needs: [simple_present, present_progressive]
  reveals: [contrast]
  stem: {en-GB: 'Complete the sentences. In each part, use the simple present once and the present progressive once.', en: 'Complete the sentences. In each part, use the simple
      present once and the present continuous once.'}
  pick: 3
  parts:
  - {prompt: 'Tom usually ___ (walk) to school, but right now he ___ (sit) on the bus.', answer: walks; is sitting, alternatives: [walks; 's sitting]}
  - {prompt: Listen! Ava ___ (sing) in the shower. She ___ (do) that every morning., answer: is singing; does, alternatives: ["'s singing; does"]}
  - {prompt: 'We ___ (have) lunch at one every day, but right now we ___ (wait) for our pizza.', answer: have; are waiting, alternatives: [have; 're waiting]}
  - {prompt: Look! It ___ (snow). It never ___ (snow) here in April., answer: is snowing; snows, alternatives: ["'s snowing; snows"]}
  - {prompt: Be quiet! The baby ___ (sleep). She always ___ (need) a nap after lunch., answer: is sleeping; needs, alternatives: ["'s sleeping; needs"]}
  - {prompt: 'Dad ___ (work) in an office, but at the moment he ___ (paint) our kitchen.', answer: works; is painting, alternatives: [works; 's painting]}
  - {prompt: I ___ (look) for my glasses right now. I ___ (lose) them every week., answer: am looking; lose, alternatives: ["'m looking; lose"]}
  - {prompt: 'Leo ___ (not like) tea, so he ___ (make) some cocoa at the moment.', answer: doesn't like; is making, alternatives: [doesn't like; 's making, does not like; is
        making, does not like; 's making]}
  - {prompt: Look! The boys ___ (run) to the stop. They often ___ (miss) the bus., answer: are running; miss}
  - {prompt: 'Mia ___ (play) chess every Friday, but right now she ___ (lie) in bed with a cold.', answer: plays; is lying, alternatives: [plays; 's lying]}
  - {prompt: 'Sorry, Zoe ___ (take) a bath at the moment. She always ___ (call) back.', answer: is taking; calls, alternatives: ["'s taking; calls"]}
  - {prompt: 'My aunt ___ (teach) music, but she ___ (not work) at the moment.', answer: teaches; isn't working, alternatives: [teaches; is not working, teaches; 's not working]}
- id: text_1
  bloom: Analyze
  needs: [simple_present, present_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple present twice and the present progressive twice., en: Complete the text. Use the simple present twice and the present continuous
      twice.}
  prompt: Mr Fox ___ (drive) a bus five days a week, and he always ___ (get) up at five. But today is his day off. Look! He ___ (sit) in the garden, and his children ___ (wash)
    the car.
  answer: drives; gets; is sitting; are washing
  alternatives: [drives; gets; 's sitting; are washing]
- id: text_2
  bloom: Analyze
  needs: [simple_present, present_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple present twice and the present progressive twice., en: Complete the text. Use the simple present twice and the present continuous
      twice.}
  prompt: Hi Sam! Right now I ___ (lie) on the beach. Dad ___ (read) next to me at the moment. Every year we ___ (spend) a week here, and Dad always ___ (bring) ten books.
  answer: am lying; is reading; spend; brings
  alternatives:
  - "'m lying; 's reading; spend; brings"
- id: text_3
  bloom: Analyze
  needs: [simple_present, present_progressive]
  reveals: [mixed_text]
  stem: {en-GB: Complete the text. Use the simple present twice and the present progressive twice., en: Complete the text. Use the simple present twice and the present continuous
      twice.}
  prompt: Listen! The school band ___ (play) in the hall. It ___ (meet) there every Tuesday. Zoe normally ___ (sing) in the band, but at the moment she ___ (talk) to her teacher.
  answer: is playing; meets; sings; is talking
  alternatives:
  - "'s playing; meets; sings; 's talking"
- id: sorting_1
  bloom: Remember
  needs: [simple_present, present_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she sings, we wash, he gives]}
  - {name: {en-GB: present progressive, en: present continuous}, members: [they are flying, I am throwing, she is trying]}
- id: sorting_2
  bloom: Remember
  needs: [simple_present, present_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she swims, we speak, he carries]}
  - {name: {en-GB: present progressive, en: present continuous}, members: [they are growing, I am choosing, she is falling]}
- id: sorting_3
  bloom: Remember
  needs: [simple_present, present_progressive]
  grades: [5, 8]
  reveals: [sorting]
  prompt: Which tense is it? Sort the verb forms.
  categories:
  - {name: simple present, members: [she draws, we hide, he catches]}
  - {name: {en-GB: present progressive, en: present continuous}, members: [they are teaching, I am wearing, she is stealing]}
