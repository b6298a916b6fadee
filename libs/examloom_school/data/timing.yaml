# Estimates, not measurements. All times are in minutes.

# By the age at which each span begins.
concentration_spans: {0: 25, 9: 45, 12: 60, 15: 90}
longest_default: 45
# The quickest and the usual question, for judging a request before any question exists.
quickest_question: 0.6
usual_question: 5

# time of a part = (reading + work × difficulty factor + writing) × school factor
school_factor: {primary: 1.3, basic: 1.2, middle: 1.1, academic: 1.0}
words_a_minute: {primary: 80, basic: 100, middle: 120, academic: 150}
difficulty_factor: {easy: 0.8, medium: 1.0, hard: 1.5}
pupil_factor: {below_average: 1.2, average: 1.0, advanced: 0.75}

# Reading a formula takes as long as this many words.
formula_words: 5
figure: 0.4
# Text in the language being learnt is read and written this much more slowly.
foreign_language: 1.6

# Work, by what the pupil does: for the first step, each further step, and for each option, entry or gap.
work:
  work: {first: 0.35, step: 0.58}
  short: {first: 0.4, step: 0.3}
  gap: {first: 0.25, step: 0.25, item: 0.15}
  choice: {first: 0.6, step: 0.3, item: 0.1}
  select: {first: 0.4, step: 0.2, item: 0.3}
  match: {first: 0.4, step: 0.2, item: 0.35}
  order: {first: 0.4, step: 0.2, item: 0.25}
  categorize: {first: 0.4, step: 0.2, item: 0.2}
  draw: {first: 1.25, step: 0.45}
  text: {first: 0.65, step: 0.25}
true_false: {first: 0.35, step: 0.25}
# By level (US grade): the share of that work which a step takes that is one operation on small whole numbers.
known_fact: {0: 0.5, 5: 0.7, 7: 1.0}
# A written method on squared paper is no drawing: its work is to start, and a step for each digit.
written_method: {first: 0.3, step: 0.15}
# Each operation or equation in a list whose every entry must be worked out.
listed_operation: 0.15
# Once for each question of these types: finding the approach.
approach: {word_problem: 1.0, error_analysis: 0.4, justify: 0.5, essay: 2.0, short_answer: 0.5, calculation: 0.2, fill_blank: 0.2}
shown_line: 0.25
# Arithmetic by hand: each printed digit beyond the first few, up to a limit for the part.
routine_digits: 4
digit: 0.1
most_arithmetic: 1.2
with_calculator: 0.4

# Writing: the result, each line of working, each option or entry, and each line of sentences.
answer: 0.08
working_line: 0.12
mark: 0.03
text_line: 0.55
words_a_line: 11
least_text_lines: {essay: 10, justify: 2}

# A test fits if the pupils' time plus the buffer fills this share of the duration.
buffer: 0.2
filled: [0.7, 1.0]
