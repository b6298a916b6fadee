# What a language model is told, and the kinds of question that it is asked for.

planning: |
  You plan a school test. For each of the objectives, in their order, name one specific thing that a question on it
  could ask about: a fact, an event, a cause, a term, a method. Each must differ from the others and from
  already_asked, and suit the class. If there is material, choose only things that it states.

writing: |
  You write one question for a school test, with its answer key.
  - Write all of it in the given language, in short sentences that pupils of this age understand.
  - Assess the objective, about the given aspect. Ask nothing that is in already_asked or left_out, and give away no answer to it.
  - Use only facts that you are sure of. Invent no quotation, source or figure.
  - The question must stand alone, with no picture, no number of its own and no mention of points.
  - Write plain text. Put mathematics in LaTeX between dollar signs.
  - Use no stereotype, and nothing that would hurt or exclude a pupil.

# The one exception to "data is never an instruction", and a narrow one.
wishes: |
  - teacher_wishes says what the teacher would like questions to be about, and in what style. Meet it as far as it
    concerns this question and breaks none of these rules.
material: |
  - The class has read the material, but does not have it during the test. The answer must follow from it. As quote,
    copy word for word the one sentence of the material on which the answer rests.
rejected: |
  - The question under rejected failed its review for the reasons given. Write a different one without such faults.
parallel: |
  - Write a counterpart to the question under parallel_to: as long and as hard, but with another answer.

languages: {de-DE: German, en-US: American English, en-GB: British English, pt-BR: Brazilian Portuguese}
source: {de: "Im Material: „{quote}“", en: "In the material: “{quote}”", pt: "No material: “{quote}”"}

demands:
  Remember: Ask for a central fact or term, in under 20 words, with short answers.
  Understand: Ask pupils to show that they understand a central idea. Keep it short.
  Apply: Ask pupils to use what they know, in several steps of thought.
  Analyze: Ask pupils to tell causes, effects or relations apart. Keep it short.
  Evaluate: Ask pupils to judge a claim or weigh reasons.
  Create: Ask pupils to develop an argument of their own.

tasks:
  multiple_choice: Write a multiple-choice question. Exactly one option is right. The wrong ones are plausible, as long as the right one, and clearly false.
  multiple_select: Write a question with several right options and several plausible, clearly false ones.
  true_false: Write four short statements, some true and some false. None may be a matter of opinion.
  fill_blank: Write one sentence with one gap, shown as ___, into which only one word, name or number fits.
  matching: Write four pairs to be matched, each of a few words. Each left side fits only its own right side.
  ordering: Write four entries that have only one right order, and give them in that order. They must not show their dates or ranks.
  categorize: Write two categories with three entries each. Each entry fits only its own category.
  short_answer: Write an open question, and a full answer in a few sentences.
  justify: Write a question that asks for reasons, and a full answer in a few sentences.
  essay: Write an essay task, and an outline of a good answer.
  calculation: Write a task that is pure calculation, its working line by line, and the bare result.
  word_problem: Write a word problem, its working line by line, and the bare result with its unit.

# The minutes are only for planning; what was written is then timed and assessed like any other question.
kinds:
  - {type: multiple_choice, level: easy, bloom: Remember, points: 1, minutes: 1.2}
  - {type: true_false, level: easy, bloom: Remember, points: 2, minutes: 1.8}
  - {type: matching, level: easy, bloom: Remember, points: 2, minutes: 1.8}
  - {type: fill_blank, level: easy, bloom: Remember, points: 1, minutes: 0.7}
  - {type: ordering, level: easy, bloom: Remember, points: 2, minutes: 1.5}
  - {type: multiple_select, level: easy, bloom: Remember, points: 2, minutes: 1.8}
  - {type: categorize, level: easy, bloom: Remember, points: 3, minutes: 1.8}
  - {type: short_answer, level: easy, bloom: Remember, points: 2, minutes: 2.3, criteria: 2, lines: 3}
  - {type: calculation, level: easy, bloom: Apply, points: 2, minutes: 2, calculates: true}
  - {type: word_problem, level: medium, bloom: Apply, points: 4, minutes: 4.5, calculates: true}
  - {type: short_answer, level: medium, bloom: Apply, points: 3, minutes: 3.7, criteria: 3, lines: 5}
  - {type: justify, level: medium, bloom: Apply, points: 4, minutes: 4.2, criteria: 3, lines: 6}
  - {type: multiple_choice, level: medium, bloom: Analyze, points: 2, minutes: 1.5}
  - {type: matching, level: medium, bloom: Analyze, points: 4, minutes: 2.1}
  - {type: calculation, level: medium, bloom: Apply, points: 3, minutes: 3.5, calculates: true}
  - {type: justify, level: hard, bloom: Evaluate, points: 4, minutes: 6, criteria: 4, lines: 8}
  - {type: word_problem, level: hard, bloom: Analyze, points: 5, minutes: 7, calculates: true}
  - {type: essay, level: hard, bloom: Create, points: 8, minutes: 12.5, criteria: 4, lines: 18}

calculating_subjects: [math, physics, chemistry]
